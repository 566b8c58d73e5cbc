package views

import (
	"testing"
	"time"

	"fourinarow/engine/pairing"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	made := time.Unix(1_800_000_000, 0)
	code := pairing.Code{Digits: "482019557301", Made: made}
	cancelled, used := code, code
	cancelled.Cancelled, used.Used = true, made
	there := pairing.Progress{Games: 12, Stars: 1, Nickname: "Ада", Any: true}
	return map[string]Page{
		"data":                 Data(Holdings{Now: made}),
		"data, live code":      Data(Holdings{Now: made, Code: code, CodeNews: true, Address: "//192.0.2.1", LocalOnly: true}),
		"data, used code":      Data(Holdings{Now: made, Code: used}),
		"data, joined":         Data(Holdings{Now: made, Notice: CodeAccepted}),
		"data, cancelled code": Data(Holdings{Now: made, Code: cancelled, Notice: OtherPlayer}),
		"data, expired code":   Data(Holdings{Now: made.Add(pairing.Life), Code: code, Typed: "48", Refusal: CodeMalformed.Message()}),
		"data, confirm":        ConfirmCode(Offer{There: there}),
		"data, leave behind":   ConfirmCode(Offer{There: there, Here: pairing.Progress{Games: 1, Any: true}}),
	}
})
