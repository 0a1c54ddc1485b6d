// Package ordinal recognises answers that have an order: English words of degree and of frequency, and ranges of numbers.
package ordinal

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"credence/engine/internal/base/lists"
)

// Order returns the indices of the answers from the lowest to the highest, or nil unless all lie on one scale.
func Order(answers []string) []int {
	plain := lists.Map(answers, func(answer string) string { return strings.ToLower(norm.NFKC.String(answer)) })
	phrases := lists.Map(plain, func(answer string) string {
		return strings.Join(strings.FieldsFunc(answer, func(r rune) bool { return strings.ContainsRune(" _-.,", r) }), " ")
	})
	for _, ranks := range [][]float64{onLadder(phrases), byRate(phrases), byDegree(phrases), byRange(plain)} {
		if order := ascending(ranks); order != nil {
			return order
		}
	}
	return nil
}

// ascending returns nil if there are no ranks, or two are the same.
func ascending(ranks []float64) (order []int) {
	for i, rank := range ranks {
		if slices.Index(ranks, rank) < i {
			return nil
		}
		order = append(order, i)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(ranks[a], ranks[b]) })
	return order
}
