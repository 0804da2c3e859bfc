packages:
  - client
  - e2e
  - server
  - shared

# Lets `start` and `test` work in a fresh clone with no separate install.
verifyDepsBeforeRun: install

allowBuilds:
  # Its script only looks for the binary that comes with it, and compiles one on a platform that has none.
  "@photostructure/sqlite": true
  # Its script only asks for donations.
  core-js: false
  esbuild: true

# The next majors of these two ask for Node 22, and we use neither.
overrides:
  light-my-request>cookie: ^1.0.2
  pino-pretty>strip-json-comments: ~5.0.3
