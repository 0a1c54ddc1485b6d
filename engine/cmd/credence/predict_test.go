package main

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestPredictGivesNumbersAndStates(t *testing.T) {
	table := "rain,crop,mud\n"
	for i := range 120 {
		rain := float64(i*37%120) / 4
		table += fmt.Sprintf("%v,%v,%v\n", rain, 2*rain+float64(i%7-3), rain+float64(i%11) > 20)
	}
	inWorkFolder(t, map[string]string{"fields.csv": table, "new.csv": "plot,rain\na,6.5\nb,25\n"})
	var got struct {
		Predictions []struct {
			Estimate, Low, High float64
			State               string
			Probabilities       map[string]float64
		}
	}
	testkit.OK(t, json.Unmarshal([]byte(output(t, "predict fields.csv --target crop --new new.csv --json")), &got))
	for i, want := range []float64{13, 50} {
		if p := got.Predictions[i]; math.Abs(p.Estimate-want) > 2 || p.Low > want || p.High < want {
			t.Errorf("got %+v, want about %v", p, want)
		}
	}
	testkit.OK(t, json.Unmarshal([]byte(output(t, "predict fields.csv --target mud --new new.csv --json")), &got))
	if dry, wet := got.Predictions[0], got.Predictions[1]; dry.State != "false" || wet.State != "true" || wet.Probabilities["true"] < 0.9 {
		t.Errorf("got %+v", got)
	}
	if csv := output(t, "predict fields.csv --target crop --new new.csv"); !strings.HasPrefix(csv, "plot,rain,Predicted crop,") {
		t.Errorf("got %s", csv)
	}
	_, _, err := credence(t, "predict fields.csv --target crop")
	testkit.Refused(t, err, "--new")
}
