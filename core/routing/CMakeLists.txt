waypost_library(routing PUBLIC waypost::site)
