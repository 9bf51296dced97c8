version: "2"
linters:
  default: standard
  enable: [errorlint, ineffassign, misspell, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt]
