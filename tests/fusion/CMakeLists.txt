waypost_tests(fusion
  waypost::formats
  waypost::monitoring
  waypost::numerics
  waypost::simulation
)
add_dependencies(test-fusion waypost-cli)
