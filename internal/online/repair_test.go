package online

import (
	"context"
	"slices"
	"strings"
	"testing"

	"envsolve/internal/finding"
	"envsolve/internal/pypkg/uv"
)

// refusing is an index that refuses any question with one requirement in it.
type refusing string

func (name refusing) Resolve(_ context.Context, q uv.Question) ([]uv.Package, error) {
	switch {
	case name == "down":
		return nil, &uv.Fault{Cause: "500"}
	case slices.Contains(q.Requirements, string(name)):
		return nil, &uv.Refusal{Reason: "no " + string(name)}
	}
	return []uv.Package{{Name: "numpy", Version: "1.26.4"}, {Name: "plots", Version: "3.5"}}, nil
}

func TestConfirmRepair(t *testing.T) {
	const swap, refit = "uninstall -y old && python -m pip install numpy==1.26.4", "install plots==3.5"
	for index, want := range map[refusing]struct {
		commands []string
		manual   string
	}{
		"":        {[]string{swap, refit}, ""},
		"plots":   {[]string{swap}, "nothing that meets plots"},
		"numpy<2": {nil, "nothing that meets numpy<2"},
		"app==1":  {[]string{swap, refit}, "not with all that is installed"},
	} {
		fix := finding.Do(finding.Remove, "old").Then(finding.Do(finding.Install, "numpy<2")).Then(finding.Do(finding.Refit, "plots"))
		r := &finding.Report{Findings: []finding.Finding{{Severity: finding.Error, Fix: fix}}}
		r.Plan(finding.Inventory{Versions: map[string]string{"numpy": "2.0.2", "plots": "3.9"}, Keep: []string{"app==1"}})
		if ConfirmRepair(t.Context(), refusing("down"), r.Repair) == nil {
			t.Error("an index that is down confirmed a repair")
		}
		if err := ConfirmRepair(t.Context(), index, r.Repair); err != nil {
			t.Fatal(err)
		}
		manual := strings.Join(r.Repair.Manual, "\n")
		if !slices.EqualFunc(r.Repair.Commands, want.commands, strings.HasSuffix) || !strings.Contains(manual, want.manual) || (manual == "") != (want.manual == "") {
			t.Errorf("refusing %q: got %+v", index, r.Repair)
		}
	}
}
