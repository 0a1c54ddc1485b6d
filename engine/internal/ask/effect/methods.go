package effect

import (
	"fmt"
	"slices"
	"strings"

	"credence/engine/internal/base/words"
)

// sources are the works that a paragraph of methods may cite, by the way in which it cites them.
var sources = []struct{ cited, reference string }{
	{"Anderson and Rubin, 1949", "Anderson, T. W. and Rubin, H. (1949). Estimation of the parameters of a single equation in a complete system of stochastic equations. Annals of Mathematical Statistics 20, 46–63."},
	{"Cinelli and Hazlett, 2020", "Cinelli, C. and Hazlett, C. (2020). Making sense of sensitivity: extending omitted variable bias. Journal of the Royal Statistical Society B 82, 39–67."},
	{"Clogg and others, 1995", "Clogg, C. C., Petkova, E. and Haritou, A. (1995). Statistical methods for comparing regression coefficients between models. American Journal of Sociology 100, 1261–1293."},
	{"Hahn and others, 2018", "Hahn, P. R., Carvalho, C. M., Puelz, D. and He, J. (2018). Regularization and confounding in linear regression for treatment effect estimation. Bayesian Analysis 13, 163–182."},
	{"Kish, 1965", "Kish, L. (1965). Survey Sampling. Wiley."},
	{"Pearl, 1995", "Pearl, J. (1995). Causal diagrams for empirical research. Biometrika 82, 669–688."},
	{"Perković and others, 2018", "Perković, E., Textor, J., Kalisch, M. and Maathuis, M. H. (2018). Complete graphical characterization and construction of adjustment sets in Markov equivalence classes of ancestral graphs. Journal of Machine Learning Research 18 (220), 1–62."},
	{"Robins, 1986", "Robins, J. (1986). A new approach to causal inference in mortality studies with a sustained exposure period. Mathematical Modelling 7, 1393–1512."},
	{"VanderWeele and Ding, 2017", "VanderWeele, T. J. and Ding, P. (2017). Sensitivity analysis in observational research: introducing the E-value. Annals of Internal Medicine 167, 268–274."},
}

// methods says how an answer with a number was made, and lists the works that it cites.
func (a *analysis) methods(e Effect) (paragraph string, cited []string) {
	paragraph = strings.Join(slices.Concat(a.questionMethods(), a.setMethods(), a.estimateMethods(e), a.roleMethods(), a.missingMethods(e), a.checkMethods(e)), " ")
	for _, source := range sources {
		if strings.Contains(paragraph, source.cited) {
			cited = append(cited, source.reference)
		}
	}
	return paragraph, cited
}

// when is a list of the one sentence if it holds, and else empty.
func when(holds bool, format string, args ...any) []string {
	if !holds {
		return nil
	}
	return []string{fmt.Sprintf(format, args...)}
}

func (a *analysis) questionMethods() []string {
	settings, learner := a.task.Settings, "drawn from the posterior over Bayesian networks"
	if a.draws.Single {
		learner = fmt.Sprintf("found by the search “%s”", settings.Search)
	}
	if !slices.Contains(a.task.Method.Ignores, "score") {
		learner += fmt.Sprintf(", under the score “%s”", settings.Score)
	}
	if stated := len(a.task.Knowledge.All()); stated > 0 && a.task.Prior.Trusting {
		learner += fmt.Sprintf(" and a prior that weighs %s by how far each expert proves trustworthy", words.Counted(stated, "stated belief"))
	} else if stated > 0 && !slices.Contains(a.task.Method.Ignores, "prior") {
		learner += fmt.Sprintf(" and the prior “%s” on %s", settings.Prior, words.Counted(stated, "stated belief"))
	}
	return []string{
		fmt.Sprintf("We estimated the effect of setting %s to %s rather than %s on %s%s, from %s, with Credence (seed %d).",
			a.cause.Name, a.quote(a.to), a.quote(a.from), a.measure(), a.whom(), words.Counted(a.task.Data.Observations(), "observation"), settings.Seed),
		fmt.Sprintf("The causal structure was read from %s %s.", words.Counted(len(a.graphs), "graph"), learner),
	}
}

func (a *analysis) setMethods() []string {
	set := "no variable"
	if len(a.likeliest) > 0 {
		set = words.List(a.task.Names.Of(a.likeliest))
	}
	isOurs := a.chosen == nil
	return slices.Concat(
		when(a.isSupposed, "%s was assumed to come before %s.", a.cause.Name, a.outcome.Name),
		when(!isOurs, "We adjusted for %s, by our own choice.", set),
		when(isOurs, "We adjusted for %s, taking whatever the tiers, the stated beliefs or the graphs put before the cause, unless it would open a path (Perković and others, 2018).", set),
		when(len(a.doubtful) > 0, "It was not known whether %s came before the cause, so the interval spans the fits with all of those and with none.", words.List(a.task.Names.Of(a.doubtful))),
	)
}

func (a *analysis) estimateMethods(e Effect) []string {
	level := levelText(a.level)
	if a.route != nil && a.route.Kind == byInstrument {
		return when(true, "The cause and the outcome may share an unmeasured cause, so we used two-stage least squares with %s (first-stage F = %.1f), assuming that %s. "+
			"This is the effect for those whom the instrument moves. The %s interval inverts a test that is robust to unequal variances and to weak instruments (Anderson and Rubin, 1949).",
			a.routeName(), e.Route.Strength, a.routeAssumption(), level)
	}
	y, kind := a.response(a.samples(a.likeliest)[0]), "linear"
	if y.Logistic {
		kind = "logistic"
	}
	sentences := slices.Concat(
		when(true, "The outcome was fitted by Bayesian %s regression with shrinkage priors, in which nonlinear terms and interactions enter as far as the data support them.", kind),
		when(len(a.likeliest) > 0 && !a.actsOnlyLater, "The exposure fitted from the covariates was a further term (Hahn and others, 2018)."),
		when(true, "Predictions under each setting were averaged over the rows (the g-formula; Robins, 1986). We give the posterior mean and the central %s interval of %s.",
			level, words.Counted(len(a.samples(a.likeliest))*(allDraws/len(a.samples(a.likeliest))), "draw")),
	)
	if a.route != nil {
		sentences = append(sentences, fmt.Sprintf("The cause and the outcome may share an unmeasured cause, so this was done for each step of %s, "+
			"and the steps were joined, assuming that %s (Pearl, 1995).", a.routeName(), a.routeAssumption()))
	}
	if a.isSplit() {
		sentences = append(sentences, fmt.Sprintf("The effect was allowed to differ by %s.", a.among.Name))
	}
	if e.Direct != nil {
		sentences = append(sentences, fmt.Sprintf("The direct effect came from a second such regression, with %s held as it was in each row. The indirect effect is the difference, "+
			"with a normal interval that allows for the rows that the two share (Clogg and others, 1995).", a.through.Name))
	}
	return sentences
}

func (a *analysis) roleMethods() (sentences []string) {
	if roles := a.roleSentence(); roles != "" {
		sentences = []string{"The analysis" + strings.TrimPrefix(roles, " This")}
	}
	if a.isOverTime() {
		sentences = append(sentences, fmt.Sprintf("It looks back %s, and the cause is held for %s.",
			words.Counted(a.data.Time.Lags, a.data.Time.Unit), words.Counted(a.hold(), a.data.Time.Unit)))
	}
	return append(sentences, when(a.data.Weights != nil, "The weights were scaled to the effective sample size (Kish, 1965).")...)
}

func (a *analysis) missingMethods(e Effect) []string {
	isFilled := slices.ContainsFunc(a.likeliest, func(v int) bool { return a.variable(v).HasGaps })
	isInstrumented := a.route != nil && a.route.Kind == byInstrument
	return slices.Concat(
		when(a.outcome.HasGaps, "Rows that lack the outcome were left out of the fit."),
		when(a.cause.HasGaps && !isInstrumented, "Rows that lack the cause were left out of half of the draws, and imputed in the rest."),
		when(isInstrumented && (a.cause.HasGaps || a.variable(a.route.Variable).HasGaps), "Rows that lack the cause or the instrument were left out."),
		when(isFilled, "Missing covariates were imputed from the network, in %s.", words.Counted(min(len(a.fillings), mostFillings), "filled table")),
		when(e.Direct != nil && a.through.HasGaps, "For the direct effect, rows that lack the mediator were left out of half of the draws, and imputed in the rest."),
		when(a.censoringCautions() != nil, "Censoring was not modelled: %s was taken as it was recorded.", a.outcome.Name),
	)
}

func (a *analysis) checkMethods(e Effect) []string {
	return slices.Concat(
		when(e.Comparison != nil && len(e.Comparison.Overlap) > 0, "Balance and overlap were checked by weighting with a logistic propensity score; those weights played no part in the estimate."),
		when(e.Sensitivity.Robustness != nil, "Sensitivity to a hidden cause is given as the robustness value, with residual variances from least squares (Cinelli and Hazlett, 2020)."),
		when(e.Sensitivity.EValue > 0, "The ratio has an E-value too (VanderWeele and Ding, 2017)."),
	)
}
