package api_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// rowsOf writes rows in which # is the row's number and a cell such as a|b takes its values in turn.
func rowsOf(count int, pattern string) (text string) {
	for row := range count {
		cells := strings.Split(strings.ReplaceAll(pattern, "#", fmt.Sprint(row+1)), ",")
		for i, cell := range cells {
			values := strings.Split(cell, "|")
			cells[i] = values[row%len(values)]
		}
		text += strings.Join(cells, ",") + "\n"
	}
	return text
}

const (
	choiceText = "StartDate,Progress,Duration (in seconds),Finished,ResponseId,Q1,Q2\n" +
		"Start Date,Progress,Duration (in seconds),Finished,Response ID,\"I sleep\nwell\",I feel rested\n" +
		`"{""ImportId"":""startDate""}","{""ImportId"":""progress""}","{""ImportId"":""duration""}","{""ImportId"":""finished""}",` +
		`"{""ImportId"":""_recordId""}","{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"` + "\n"
	choiceRow = "2025-03-01 10:#:00,100,#5,True,R_#x,Agree|Disagree,Often|Never|Always"
	station   = "TOA5,Plot4,CR300,7731,CR300.Std.10,CPU:soil.CR300,40218,Hourly\n"
)

// logged is a logger's file with so many columns.
func logged(columns, rows int) string {
	names := "TIMESTAMP,RECORD"
	for i := range columns - 2 {
		names += fmt.Sprint(",Soil", i)
	}
	more := func(cell string) string { return strings.Repeat(","+cell, columns-2) }
	return station + names + "\nTS,RN" + more("Deg C") + "\n," + more("Avg") + "\n" + rowsOf(rows, "2025-05-01 #:00:00,#"+more("#.5"))
}

func TestHeaderRowsAreFoundByOneRule(t *testing.T) {
	for name, c := range map[string]struct {
		text          string
		headers, rows int
		last          string // the last column's name and description
		asks          bool
	}{
		"Qualtrics in words":      {choiceText + rowsOf(30, choiceRow), 3, 30, "Q2: I feel rested\n" + `{"ImportId":"QID2"}`, false},
		"a Qualtrics pilot":       {choiceText + rowsOf(4, choiceRow), 3, 4, "Q2: I feel rested\n" + `{"ImportId":"QID2"}`, false},
		"two exports joined":      {strings.Repeat(choiceText+rowsOf(20, choiceRow), 2), 3, 40, "Q2: I feel rested\n" + `{"ImportId":"QID2"}`, false},
		"nothing but answers":     {"Q1,Q2,Q3\nSleep,Rest,Work\nid a,id b,id c\n" + rowsOf(30, "y|n,y|n|n,n|y"), 3, 30, "Q3: Work\nid c", true},
		"SurveyMonkey's boxes":    {"Respondent ID,Sex,Eats?,\n,Response,Beef,Fish\n" + rowsOf(30, "11#,f|m,Beef||,|Fish"), 2, 30, "Eats?: Fish: ", false},
		"SurveyMonkey's choices":  {"Respondent ID,Start Date,Sex,Smokes?\n,,Response,Response\n" + rowsOf(30, "11#,03/#/2025,f|m,y|n|n"), 2, 30, "Smokes?: Response", true},
		"a longer SurveyMonkey":   {"Respondent ID,Sex,Drinks?,Smokes?\n,Response,Response,Response\n" + rowsOf(30, "11#,f|m,n|y,y|n|n"), 2, 30, "Smokes?: Response", false},
		"SurveyMonkey's grid":     {"Respondent ID,Sex,Rate,\n,Response,Tea,Milk\n" + rowsOf(30, "11#,f|m,good|bad|bad,bad|good"), 2, 30, "Rate: Milk: ", false},
		"two loggings joined":     {logged(4, 6) + strings.TrimPrefix(logged(4, 6), station), 3, 12, "Soil1: Deg C\nAvg", false},
		"a narrow logger":         {logged(4, 6), 3, 6, "Soil1: Deg C\nAvg", false},
		"as wide as its station":  {logged(8, 20), 3, 20, "Soil5: Deg C\nAvg", false},
		"a cell wider":            {logged(9, 20), 3, 20, "Soil6: Deg C\nAvg", false},
		"HOBO":                    {"\"Plot Title: pond\"\n\"#\",\"Date Time, GMT+01:00\",\"Temp, °C\",Attached\n1,07/19/18 10:00:00 AM,4.5,Logged\n" + rowsOf(20, "1#,07/#/18 11:00:00 AM,4.#,"), 1, 21, "Attached: ", false},
		"REDCap":                  {"record_id,redcap_repeat_instrument,redcap_repeat_instance,sex,bp\nP0,,,female,\n" + rowsOf(20, "P0|P1,visit,#,,12#"), 1, 21, "bp: ", false},
		"units":                   {"plot,rain,cover,heat,flow\n-,mm,%,°C,m3/s\n" + rowsOf(20, "a|b,#,#,#,#"), 2, 20, "flow: m3/s", false},
		"a unit that is a number": {"ratio,rain,mass,heat\n1,mm,kg,K\n" + rowsOf(20, "0.#,#,#,#"), 2, 20, "heat: K", true},
		"five header rows":        {"a,b,c\nA,B,C\nd,e,f\ng,h,i\nj,k,l\n" + rowsOf(8, "#,#,#"), 5, 8, "c: C\nf\ni\nl", false},
		"a word for a number":     {"name,age\nAnn,unknown\n" + rowsOf(20, "Bo #x,#"), 2, 20, "age: unknown", true},
		"a logger that is off":    {"time,heat\n2025-01-01,off\n" + rowsOf(20, "2025-02-#,#"), 1, 21, "heat: ", false},
		"a sample with no result": {"site,lead,zinc\na,lost,lost\n" + rowsOf(20, "a|b,#,#"), 1, 21, "zinc: ", true},
		"sorted words":            {"a,b,c\n" + rowsOf(5, "x,y,z") + rowsOf(40, "u,v,w"), 1, 45, "c: ", false},
	} {
		t.Run(name, func(t *testing.T) {
			got := inspect(t, c.text, api.Recipe{Groups: new("")})
			last := got.Columns[len(got.Columns)-1]
			if said := last.Recipe.Name + ": " + last.Description; got.Layout.HeaderRows != c.headers || got.FileRows != c.rows || said != c.last || (got.HeaderDoubt != nil) != c.asks {
				t.Errorf("%d header rows over %d, with %q and the doubt %v", got.Layout.HeaderRows, got.FileRows, said, got.HeaderDoubt)
			}
			if again := inspect(t, c.text, api.Recipe{Layout: got.Layout, Groups: new("")}); !reflect.DeepEqual(again.Columns, got.Columns) || again.HeaderDoubt != nil {
				t.Errorf("the reported layout gives %s", summary(again))
			}
		})
	}
}

func TestAnsweringBringsARowBack(t *testing.T) {
	text := "name,age\nAnn,unknown\n" + rowsOf(20, "Bo #x,#")
	doubt := inspect(t, text, api.Recipe{}).HeaderDoubt
	if got := inspect(t, text, api.Recipe{Layout: api.Layout{HeaderRows: doubt.IfData}}); got.FileRows != 21 || !strings.Contains(doubt.Text, "line 2 (“Ann, unknown”)") {
		t.Errorf("%q gave %d rows", doubt.Text, got.FileRows)
	}
}

func TestEarlierProjectsKeepTheirRowsAndColumns(t *testing.T) {
	for text, rows := range map[string]int{
		choiceText + rowsOf(30, choiceRow):                31,
		"a,b,Freq\nx,u,10\nx,v,3\ny,u,5\ny,v,25\nx,u,7\n": 5,
	} {
		e, table := newEngine(), file("data.csv", text)
		recipe := &api.Recipe{Layout: api.Layout{Tidy: new(true)}, Condense: new(true)}
		header, err := e.WriteProject(t.Context(), api.Project{Data: api.Data{File: table, Recipe: recipe}, Experts: []api.Person{{}}})
		testkit.OK(t, err)
		opened, err := e.ReadProject(t.Context(), file("p.credence", strings.Replace(header.Text, `"version":4`, `"version":3`, 1)+text))
		testkit.OK(t, err)
		if got := inspect(t, text, *opened.Project.Data.Recipe); got.Rows != rows || (got.HeaderDoubt != nil) != (rows == 31) {
			t.Errorf("got %d rows and the doubt %v, want %d", got.Rows, got.HeaderDoubt, rows)
		}
	}
}
