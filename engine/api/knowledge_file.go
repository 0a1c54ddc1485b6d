package api

import (
	"context"

	"credence/engine/internal/belieffile"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
)

// ReadKnowledge reads a CSV file of beliefs or of tiers, or a knowledge file of Tetrad.
func (e *Engine) ReadKnowledge(ctx context.Context, request KnowledgeFile) (Knowledge, error) {
	variables := names.NewIndex(request.Variables)
	valid := newBeliefList(variables)
	vet := func(b belieffile.Belief) error { return valid.add(Belief(b)) }
	stated, _, err := readText(ctx, e, request.File, belieffile.Reader{Variables: variables, Encoding: request.Encoding, Vet: vet}.Read)
	if err != nil {
		return Knowledge{}, err
	}
	knowledge := Knowledge{Beliefs: beliefsFrom(stated.Beliefs), Tiers: copied(stated.Tiers)}
	for _, pair := range stated.Confounded {
		knowledge.Confounded = append(knowledge.Confounded, Arc(pair))
	}
	_, err = e.Check(ctx, CheckRequest{request.Variables, knowledge})
	return knowledge, err
}

// WriteBeliefs returns the beliefs and the confounded pairs as CSV that ReadKnowledge reads back.
func (*Engine) WriteBeliefs(_ context.Context, knowledge Knowledge) (Text, error) {
	text, err := belieffile.Write(
		lists.Map(knowledge.Beliefs, func(b Belief) belieffile.Belief { return belieffile.Belief(b) }),
		lists.Map(knowledge.Confounded, func(pair Arc) names.Arc { return names.Arc(pair) }),
	)
	return Text{text}, err
}

func beliefsFrom(stated []belieffile.Belief) []Belief {
	return lists.Map(stated, func(b belieffile.Belief) Belief { return Belief(b) })
}
