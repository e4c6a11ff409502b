waypost_add_subfolders()
