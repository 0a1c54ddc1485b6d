package api

import (
	"context"
	"io"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/format/belieffile"
)

// ReadKnowledge reads a table of beliefs or of tiers, or a knowledge file of Tetrad.
func (e *Engine) ReadKnowledge(ctx context.Context, request KnowledgeFile) (Knowledge, error) {
	knowledge, err := e.stated(ctx, request)
	if err == nil {
		_, err = e.Check(ctx, CheckRequest{slices.Concat(request.Variables, request.Roles), knowledge})
	}
	return knowledge, err
}

// ReadAnswers reads a returned questionnaire, and finds no beliefs in any other file. Its author is not at hand to mend it,
// so it may name variables that have since gone, and its certain answers may contradict each other.
func (e *Engine) ReadAnswers(ctx context.Context, request KnowledgeFile) (Answers, error) {
	subjects, _, err := readText(ctx, e, request.File, func(source *io.SectionReader) ([]string, error) {
		return belieffile.Answered(source, request.Encoding), nil
	})
	if err != nil || subjects == nil {
		return Answers{[]Belief{}}, err
	}
	slices.Sort(subjects)
	knowledge, err := e.stated(ctx, KnowledgeFile{File: request.File, Encoding: request.Encoding, Experts: request.Experts, Variables: slices.Compact(subjects)})
	return Answers{knowledge.Beliefs}, err
}

// stated reads a file whose rows are each valid, whether or not they can all hold at once.
func (e *Engine) stated(ctx context.Context, request KnowledgeFile) (Knowledge, error) {
	withAnyLag := names.WithLags(request.Variables, MaxLags)
	withAnyLag.Aside = request.Aside
	vet := belieffile.NewLedger(withAnyLag).Add
	placeable := slices.Concat(request.Variables, request.Roles)
	reader := belieffile.Reader{Variables: indexWith(placeable, request.Aside), Unordered: request.Unordered, Experts: request.Experts, Encoding: request.Encoding, Vet: vet}
	stated, _, err := readText(ctx, e, request.File, reader.Read)
	if err != nil {
		return Knowledge{}, err
	}
	return Knowledge{beliefsFrom(stated.Beliefs), copied(stated.Tiers), arcsFrom(stated.Confounded), stated.SelectedBy}, nil
}

// WriteBeliefs returns all that is known as CSV that ReadKnowledge reads back.
func (*Engine) WriteBeliefs(_ context.Context, knowledge Knowledge) (Text, error) {
	text := belieffile.Write(belieffile.Knowledge{
		Beliefs:    lists.Map(knowledge.Beliefs, func(b Belief) belieffile.Belief { return belieffile.Belief(b) }),
		Tiers:      knowledge.Tiers,
		Confounded: named(knowledge.Confounded),
		SelectedBy: knowledge.SelectedBy,
	})
	return Text{text}, nil
}

// graph reads a network file, a list of arcs or a matrix.
func (e *Engine) graph(ctx context.Context, file File, encoding string, columns []string) (*belieffile.Graph, error) {
	g, _, err := readText(ctx, e, file, func(source *io.SectionReader) (*belieffile.Graph, error) {
		return belieffile.ReadGraph(file.Name, source, encoding, columns)
	})
	return g, err
}

// ReadArcs returns the arcs of a network file, a list with the header from,to, or a matrix.
func (e *Engine) ReadArcs(ctx context.Context, file GraphFile) ([]Arc, error) {
	g, err := e.graph(ctx, file.File, "", file.Columns)
	if err != nil {
		return nil, err
	}
	return copied(arcsFrom(g.Arcs())), refusal(g.CheckDirect())
}

// NetworkBeliefs turns the arcs of a network file, a list or a matrix into beliefs.
func (e *Engine) NetworkBeliefs(ctx context.Context, request NetworkBeliefsRequest) (NetworkBeliefs, error) {
	if !request.Forbid && !(request.Strength > 1.0/3 && request.Strength <= 1) {
		return NetworkBeliefs{}, refuse("The strength must be above 1/3 and at most 1, not %g.", request.Strength)
	}
	g, err := e.graph(ctx, request.Network, request.Encoding, slices.Concat(request.Variables, request.Aside))
	if err != nil {
		return NetworkBeliefs{}, err
	}
	taken := g.Take(indexWith(request.Variables, request.Aside), belieffile.Stance{Strength: request.Strength, Forbid: request.Forbid, Expert: request.Expert})
	return NetworkBeliefs{beliefsFrom(taken.Beliefs), copied(taken.Unmatched), arcsFrom(taken.Confounded), taken.SelectedBy, taken.Aside, g.Notes}, nil
}

func beliefsFrom(stated []belieffile.Belief) []Belief {
	return lists.Map(stated, func(b belieffile.Belief) Belief { return Belief(b) })
}
