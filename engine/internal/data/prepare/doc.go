// Package prepare turns a table of text into a dataset. A file is loaded once;
// each column is then coded by its recipe, with guesses for what that leaves open.
package prepare
