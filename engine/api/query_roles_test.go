package api_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// learnedFrom fits the arcs that the default learner shows, as the page does.
func learnedFrom(t *testing.T, e *api.Engine, table string, tiers ...[]string) api.Model {
	t.Helper()
	model := fittedTo(table, api.Settings{Seed: 1})
	model.Fitted.Knowledge.Tiers = tiers
	for _, arc := range learn(t, e, model.Fitted.LearnRequest).Arcs {
		model.Fitted.Arcs = append(model.Fitted.Arcs, arc.Arc)
	}
	return model
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if t.Logf("%s: %.3f for %.3f", what, got, want); !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is off by more than %v", what, tolerance)
	}
}

func crossValidated(t *testing.T, e *api.Engine, r api.LearnRequest, target string) api.Validation {
	t.Helper()
	var folds api.Folds
	r.Settings.Search = "hc"
	for index := range 6 {
		fold, err := e.Fold(t.Context(), api.FoldRequest{LearnRequest: r, Target: target, Index: index})
		testkit.OK(t, err)
		folds.Folds = append(folds.Folds, fold)
	}
	v, err := e.Validate(t.Context(), folds)
	testkit.OK(t, err)
	return v
}

func dayAfter(days int) string {
	return time.Date(2023, 1, 1+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func TestForcingActsWithinGroupsAndIntervalsCountThem(t *testing.T) {
	var level, squares float64
	table := tabulate("plot_id,hours,score", 400, func(i int, r *rand.Rand) []any {
		if i%10 == 0 {
			level = r.NormFloat64()
			squares += level * level
		}
		hours := 7 + 1.5*level + 0.7*r.NormFloat64()
		return []any{100 + i/10, hours, 60 + 10*level - 2*hours + r.NormFloat64()}
	})
	e := newEngine()
	model := learnedFrom(t, e, table, []string{"hours"}, []string{"score"})
	mean := func(given, do string) api.Interval {
		return marginalIn(t, e, scenarioOf(model, given, do), "score").Number.Mean
	}
	near(t, "one more hour, forced", mean("", "hours=7.5").Estimate-mean("", "hours=6.5").Estimate, -2, 0.25)
	near(t, "one more hour, seen", (mean("hours=8", "").Estimate-mean("hours=6", "").Estimate)/2, 10*1.5/(1.5*1.5+0.49)-2, 1)
	in, spread := mean("", ""), 7*math.Sqrt(squares/40)
	near(t, "the mean's interval, over that of 40 groups", (in.High-in.Low)/(2*1.645*spread/math.Sqrt(40)), 1, 0.3)
	// A new group's level can be guessed only from its hours. With its own rows to learn from, the error would be near 1.
	near(t, "the error in new groups", crossValidated(t, e, model.Fitted.LearnRequest, "score").DataAlone.Loss, 4.7, 1)
}

func TestSmallGroupsLendNoneOfTheirDifferenceToTheEffect(t *testing.T) {
	var level float64
	table := tabulate("plot_id,hours,score", 900, func(i int, r *rand.Rand) []any {
		if i%3 == 0 {
			level = r.NormFloat64()
		}
		hours := 7 + level + 0.7*r.NormFloat64()
		return []any{100 + i/3, hours, 60 + 5*level - 2*hours + 2*r.NormFloat64()}
	})
	e := newEngine()
	model := learnedFrom(t, e, table, []string{"hours"}, []string{"score"})
	mean := func(do string) float64 {
		return marginalIn(t, e, scenarioOf(model, "", do), "score").Number.Mean.Estimate
	}
	near(t, "one more hour", mean("hours=7.5")-mean("hours=6.5"), -2, 0.3)
}

func TestCategoriesInGroupsAreForcedAndTabulatedWithinThem(t *testing.T) {
	chance := func(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
	var level, truth float64
	table := tabulate("plot_id,sprayed,sick", 1200, func(i int, r *rand.Rand) []any {
		if i%30 == 0 {
			level = 2 * r.NormFloat64()
		}
		truth += (chance(level-0.75) - chance(level+0.75)) / 1200
		isSprayed := r.Float64() < chance(level)
		return []any{100 + i/30, pick(isSprayed, "yes", "no"), pick(r.Float64() < chance(level+pick(isSprayed, -0.75, 0.75)), "yes", "no")}
	})
	e := newEngine()
	model := learnedFrom(t, e, table, []string{"sprayed"}, []string{"sick"})
	sick := func(do string) float64 {
		m := marginalIn(t, e, scenarioOf(model, "", do), "sick")
		return m.Probabilities[slices.Index(m.States, "yes")]
	}
	near(t, "spraying", sick("sprayed=yes")-sick("sprayed=no"), truth, 0.08)
	shown, err := e.Table(t.Context(), api.TableRequest{Model: model, Variable: "sick"})
	testkit.OK(t, err)
	difference := 0.0
	for _, row := range shown.Rows {
		difference += pick(row.Given[0] == "yes", 1.0, -1) * row.Probabilities[slices.Index(shown.Variable.States, "yes")]
	}
	near(t, "spraying, in the table", difference, truth, 0.08)
}

func TestAGroupsOwnVariableIsAsUnsureAsItsGroupsAreFew(t *testing.T) {
	var level float64
	table := tabulate("plot_id,fenced,height", 480, func(i int, r *rand.Rand) []any {
		if i%20 == 0 {
			level = r.NormFloat64()
		}
		return []any{100 + i/20, pick(i/20%2 == 0, "yes", "no"), 20 + pick(i/20%2 == 0, 4.0, 0) + level + r.NormFloat64()}
	})
	e := newEngine()
	s := scenarioOf(learnedFrom(t, e, table), "", "fenced=yes")
	in := marginalIn(t, e, s, "height").Number.Mean
	near(t, "the fenced height", in.Estimate, 24, 0.7)
	near(t, "its interval, over that of 12 groups", (in.High-in.Low)/(2*1.645/math.Sqrt(12)), 1, 0.3)
}

func TestFeedbackPlaysOutAndThePastStaysHidden(t *testing.T) {
	var prey, hunters, rain float64
	table := tabulate("date,rain,prey,hunters", 400, func(i int, r *rand.Rand) []any {
		rain = r.NormFloat64()
		prey, hunters = 0.5*prey-0.5*hunters+rain+0.5*r.NormFloat64(), 0.5*hunters+0.5*prey+0.5*r.NormFloat64()
		return []any{dayAfter(i), rain, prey, hunters}
	})
	e, ctx := newEngine(), t.Context()
	model := learnedFrom(t, e, table, []string{"rain"}, []string{"prey", "hunters"})
	s := scenarioOf(model, "", "rain=1")
	course, err := e.Course(ctx, api.CourseRequest{Scenario: s, Variable: "prey"})
	testkit.OK(t, err)
	prey, hunters = 0, 0
	for _, change := range course.Changes {
		prey, hunters = 0.5*prey-0.5*hunters+1, 0.5*hunters+0.5*prey
		if near(t, "prey", change.Estimate, prey, 0.2); change.High-change.Low < 0.03 || change.High-change.Low > 0.6 {
			t.Errorf("the band is %v", change)
		}
	}
	answer, err := e.Query(ctx, api.QueryRequest{Scenario: s})
	testkit.OK(t, err)
	if len(course.Changes) != 13 || len(answer.Posteriors) != 3 || len(answer.Intervals.Variables) != 3 || !strings.Contains(answer.Scope, "same day") {
		t.Errorf("got %d steps, %d variables and the scope %q", len(course.Changes), len(answer.Posteriors), answer.Scope)
	}

	v := crossValidated(t, e, model.Fitted.LearnRequest, "hunters")
	if near(t, "the error going forward", v.DataAlone.Loss, 0.5, 0.07); v.Rows != 200 {
		t.Errorf("%d rows were predicted, and not the later half", v.Rows)
	}
	predicted, err := e.Predict(ctx, api.PredictRequest{Model: model, Target: "prey", Rows: file("new.csv", "rain,hunters\n1,0\n-1,0\n"), Listed: true})
	testkit.OK(t, err)
	near(t, "the predicted gap", predicted.Predictions[0].Estimate-predicted.Predictions[1].Estimate, 2, 0.3)
	if notes := strings.Join(predicted.Notes, " "); !strings.Contains(notes, "no forecast") || strings.Contains(notes, "earlier)") {
		t.Errorf("the notes are %q", notes)
	}

	formats, _ := e.Formats(ctx, struct{}{})
	for _, format := range formats.Formats {
		written, err := e.WriteNetwork(ctx, api.WriteNetworkRequest{Model: model, Format: format.Name, Positions: []api.NodePosition{{Variable: "rain"}, {Variable: "prey", Y: 90}, {Variable: "hunters", Y: 180}}})
		testkit.OK(t, err)
		read, err := e.ReadNetwork(ctx, api.GraphFile{File: file("series"+written.Extension, written.Text)})
		testkit.OK(t, err)
		for _, want := range [][2]string{{"hunters", "prey"}, {"prey", "hunters"}, {"prey", "prey"}} {
			if !slices.ContainsFunc(read.Arcs, func(a api.Arc) bool {
				return strings.HasPrefix(a.From, want[0]) && strings.Contains(a.From, "earlier") && a.To == want[1]
			}) {
				t.Errorf("%s lacks the lagged arc %v: %v", format.Name, want, read.Arcs)
			}
		}
	}

	r := model.Fitted.LearnRequest
	r.Settings.Search = "hc"
	trace, err := call[api.Trace](ctx, e, "trace", r)
	testkit.OK(t, err)
	log, err := call[api.TestLog](ctx, e, "tests", r)
	testkit.OK(t, err)
	drawn := api.ScoreRequest{LearnRequest: r, Arcs: model.Fitted.Arcs}
	sketch, err := call[api.Sketch](ctx, e, "sketch", api.SketchRequest{ScoreRequest: drawn, Strict: true})
	testkit.OK(t, err)
	relevance, err := e.Relevance(ctx, api.RelevanceRequest{Scenario: s, Variable: "prey"})
	testkit.OK(t, err)
	_, err = call[api.Family](ctx, e, "family", api.FamilyRequest{ScoreRequest: drawn, Child: "prey"})
	testkit.OK(t, err)
	arcs := slices.Concat(sketch.Arcs, answer.Cut, log.Start)
	for _, step := range trace.Steps {
		for _, move := range step.RunnersUp {
			arcs = append(arcs, move.Arc)
		}
	}
	for _, step := range log.Steps {
		if step.Test != nil {
			arcs = append(arcs, step.Test.Arc)
		}
	}
	for _, arc := range arcs {
		if arc.From == arc.To || arc.Lag > 2 || strings.Contains(arc.From+arc.To, " ") {
			t.Errorf("%v is shown", arc)
		}
	}
	if !slices.Equal(relevance.Blanket, []string{"hunters", "rain"}) {
		t.Errorf("the blanket is %v", relevance.Blanket)
	}
	_, err = e.Audit(ctx, api.AuditRequest{Data: r.Data, Variables: []string{"rain", "prey"}})
	testkit.Refused(t, err, "independent rows")
}

func TestASharedTrendMovesNothing(t *testing.T) {
	table := tabulate("date,adverts,sales", 200, func(i int, r *rand.Rand) []any {
		return []any{dayAfter(i), 20 + float64(i)/10 + 2*r.NormFloat64(), 100 + float64(i)/2 + 5*r.NormFloat64()}
	})
	e := newEngine()
	s := scenarioOf(learnedFrom(t, e, table, []string{"adverts"}, []string{"sales"}), "", "adverts=38")
	n := marginalIn(t, e, s, "sales").Number
	near(t, "sales at once", n.Mean.Estimate-n.BaselineMean, 0, 1.5) // a plain regression gives 35
	course, err := e.Course(t.Context(), api.CourseRequest{Scenario: s, Variable: "sales"})
	testkit.OK(t, err)
	near(t, "sales in the end", course.Changes[12].Estimate, 0, 1.5)
}

func TestSeriesInGroupsKeepEachGroupsPast(t *testing.T) {
	var level, height float64
	table := tabulate("plot_id,date,fenced,height,grazed", 480, func(i int, r *rand.Rand) []any {
		isFenced := i/20%2 == 0
		if i%20 == 0 {
			level = pick(isFenced, 2.0, 0) + 0.2*r.NormFloat64()
			height = 2 * level
		}
		height = level + 0.5*height + r.NormFloat64()
		return []any{100 + i/20, dayAfter(i % 20), pick(isFenced, "yes", "no"), height, pick(r.Float64() < 0.3, "yes", pick(i%37 == 5, "", "no"))}
	})
	e := newEngine()
	model := learnedFrom(t, e, table)
	near(t, "the height where fenced", marginalIn(t, e, scenarioOf(model, "fenced=yes", ""), "height").Number.Mean.Estimate, 4, 0.4)
	course, err := e.Course(t.Context(), api.CourseRequest{Scenario: scenarioOf(model, "", "fenced=yes"), Variable: "height"})
	testkit.OK(t, err)
	near(t, "fencing the other half, in the end", course.Changes[12].Estimate, 2, 0.4)
	near(t, "the error going forward", crossValidated(t, e, model.Fitted.LearnRequest, "height").DataAlone.Loss, 1.05, 0.15)
	_, err = e.WriteNetwork(t.Context(), api.WriteNetworkRequest{Model: model, Format: "bif"})
	testkit.OK(t, err)
}

func TestWeightsCountButMakeTheTableNoLarger(t *testing.T) {
	for _, hasNumber := range []bool{false, true} {
		var sum, squares, ofOld float64
		table := tabulate("age,spend,survey_weight", 600, func(i int, r *rand.Rand) []any {
			isOld := i%2 == 0
			weight, spend := pick(isOld, 900.0, 100)*(0.9+0.2*r.Float64()), pick(isOld, 12.0, 10)+r.NormFloat64()
			sum, squares, ofOld = sum+weight, squares+weight*weight, ofOld+pick(isOld, weight, 0)
			return []any{pick(isOld, "old", "young"), pick[any](hasNumber, spend, pick(spend > 11, "much", "little")), weight}
		})
		e := newEngine()
		model := learnedFrom(t, e, table, []string{"age"}, []string{"spend"})
		age, share, worth := marginalIn(t, e, scenarioOf(model, "", ""), "age"), ofOld/sum, sum*sum/squares
		old := slices.Index(age.States, "old")
		near(t, "the share of the old", age.Probabilities[old], share, 0.01)
		in, err := e.Intervals(t.Context(), scenarioOf(model, "", ""))
		testkit.OK(t, err)
		near(t, "its interval, over that of what the rows are worth", (in.Variables[0].High[old]-in.Variables[0].Low[old])/(2*1.645*math.Sqrt(share*(1-share)/worth)), 1, 0.2)
		shown, err := e.Table(t.Context(), api.TableRequest{Model: model, Variable: "age"})
		testkit.OK(t, err)
		near(t, "the cases counted", shown.Rows[0].Counts[0]+shown.Rows[0].Counts[1], worth, 1e-3)
		near(t, "the fitted share", shown.Rows[0].Probabilities[old], share, 0.01)
		if hasNumber {
			near(t, "the mean spend", marginalIn(t, e, scenarioOf(model, "", ""), "spend").Number.Mean.Estimate, 10+2*share, 0.15)
		}
	}
}
