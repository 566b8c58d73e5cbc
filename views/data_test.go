package views

import (
	"testing"
	"time"

	"fourinarow/engine/player"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	now := time.Unix(1_800_000_000, 0)
	code := func(state string) DeviceCode {
		return DeviceCode{Digits: "482019557301", State: state, Made: now, Left: time.Minute, Link: "link"}
	}
	devices := []Device{{Own: true}, {Handle: "a", Legacy: true}, {Handle: "b", Added: now, Used: now}}
	there, here := PlayerSummary{Games: 12, Stars: 1, Nickname: "Ада", Any: true, HasKey: true}, PlayerSummary{Games: 1, Any: true, HasKey: true}
	return map[string]Page{
		"data":                 Data(AccountData{Now: now, Devices: devices[:1]}),
		"data, live code":      Data(AccountData{Now: now, Code: code("live"), CodeNews: true, Address: "//192.0.2.1", LocalOnly: true}),
		"data, used code":      Data(AccountData{Now: now, Code: code("used"), Devices: devices}),
		"data, joined":         Data(AccountData{Now: now, Notice: CodeAccepted}),
		"data, signed out":     Data(AccountData{Now: now, Notice: OthersSignedOut, KeyMade: now, Devices: devices[:1]}),
		"data, cancelled code": Data(AccountData{Now: now, Code: code("cancelled"), Notice: OtherPlayer}),
		"data, expired code":   Data(AccountData{Now: now, Code: code("expired"), Typed: "48", Refusal: CodeMalformed.Message()}),
		"data, confirm":        ConfirmSignIn(SignInData{There: there}),
		"data, join":           ConfirmSignIn(SignInData{There: there, Here: here}),
		"data, join by key":    ConfirmSignIn(SignInData{There: here, Here: there, HereKeeps: true, IsKey: true}),
		"data, key":            RecoveryKey("12345678901234567890123456789012", "//192.0.2.1", player.Settings{}),
	}
})
