package catalog

import (
	"fmt"
	"slices"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/logscan"
)

// Load reads the matrix's message files.
func Load(m *compat.Matrix) (*Catalog, error) {
	parts, err := m.Parts(compat.Messages)
	if err != nil {
		return nil, err
	}
	all := &Catalog{}
	for _, part := range parts {
		var file Catalog
		if err := part.Decode(&file); err != nil {
			return nil, err
		}
		for _, message := range file.Messages {
			if slices.ContainsFunc(all.Messages, func(old Message) bool { return old.ID == message.ID }) {
				return nil, fmt.Errorf("%s: another message has the id %q", part.Name, message.ID)
			}
			if err := message.compile(); err != nil {
				return nil, fmt.Errorf("%s: %w", part.Name, err)
			}
			all.Messages = append(all.Messages, message)
		}
		all.Packages, all.Headers = append(all.Packages, file.Packages...), append(all.Headers, file.Headers...)
		all.Syntax = append(all.Syntax, file.Syntax...)
		all.Programs = append(all.Programs, file.Programs...)
	}
	return all, nil
}

func (m *Message) compile() error {
	switch m.Role {
	case Proof, Symptom, Hint:
		if m.Reason == "" && (m.Cause == "" || m.Text == "" || m.Fix == "") {
			return fmt.Errorf("message %q needs a reason, or a cause, a text and a fix", m.ID)
		}
	case Ordinary, Noise:
		if m.Text == "" {
			return fmt.Errorf("message %q needs a text", m.ID)
		}
	case Failure, Fact:
	default:
		return fmt.Errorf("message %q has the unknown role %q", m.ID, m.Role)
	}
	for _, template := range m.Match {
		patterns, err := logscan.Compile(template)
		if err != nil {
			return err
		}
		m.Patterns = append(m.Patterns, patterns...)
	}
	return nil
}
