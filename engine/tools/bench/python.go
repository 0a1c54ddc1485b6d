package main

import (
	"context"
	"fmt"
	"os/exec"
)

// pyagrum returns the version of pyAgrum, or says that it is missing and returns "".
func (b *bench) pyagrum(ctx context.Context) string {
	version, err := exec.CommandContext(ctx, b.python, "-c", `import pyagrum; print(pyagrum.__version__, end="")`).Output()
	if err != nil {
		fmt.Printf("pyAgrum was not found through %s, so Credence's figures stand alone. "+
			"To compare, set PYTHON to a Python that has it.\n\n", b.python)
		return ""
	}
	return string(version)
}
