// Package api is the one entry to Credence's engine, for the page and the
// command line alike. Requests carry everything that they depend on; the engine
// keeps only caches, so a front end may replace it at any time.
//
// The command line makes an [Engine] with [New] and calls its methods. The page sends
// the same requests as JSON through [Engine.Call]. Both may change in any release.
//
// This package only validates requests and steps between names and indices; the
// work is done in the internal packages. Each topic has its types in
// protocol_TOPIC.go and its methods in TOPIC.go.
package api
