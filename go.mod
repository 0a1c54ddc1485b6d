module credence

go 1.26.0

require (
	github.com/agnivade/levenshtein v1.2.1
	github.com/hack-pad/safejs v0.1.1
	github.com/spf13/pflag v1.0.10
	golang.org/x/text v0.45.0
	gonum.org/v1/gonum v0.17.0
)

require (
	golang.org/x/mod v0.43.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/tools v0.53.0 // indirect
)

tool github.com/hack-pad/safejs/jsguard/cmd/jsguard

ignore node_modules
