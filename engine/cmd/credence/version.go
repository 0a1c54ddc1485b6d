package main

import "runtime/debug"

// release is the version in web/package.json, which a test holds it to.
const release = "1.2.0"

// version is the release, followed by the commit where the build knows it, as the page shows it.
func version(build []debug.BuildSetting) string {
	var commit, dirty string
	for _, setting := range build {
		switch {
		case setting.Key == "vcs.revision":
			commit = "+" + setting.Value[:min(7, len(setting.Value))]
		case setting.Key == "vcs.modified" && setting.Value == "true":
			dirty = "-dirty"
		}
	}
	return release + commit + dirty
}
