version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - intrange
    - misspell # no locale, so British spelling passes
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    paths:
      - node_modules

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
