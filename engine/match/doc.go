// Package match is the rules of a match by link: two people on different devices play games in a
// row, and swap seats after each. People are known by opaque ids.
//
// A match is one state machine. [Match.State] says where it stands, a person moves it with
// [Match.Do], and the passing of time moves it with [Match.Advance].
//
//	State     Actions                                      What time does
//	Invited   Join; Cancel and a first Drop by the host;   it expires after a week
//	          Decline by somebody challenged
//	Opening   Drop, Resign, End
//	Playing   Drop, Resign                                 the timer runs out, or it stalls
//	Stalled   Drop, Resign; End by the one who waits       the timer runs out
//	Finished  Rematch, End
//	Offered   Rematch or Decline by the other;             the offer lapses after a week
//	          Withdraw; End
//	Closed
//
// # Idempotence
//
// A command carries the position for which it was chosen. One that has taken effect succeeds when it
// comes again, whatever the friend has done since. Any other is refused unless that position is the
// match's. Only Resign may cross one disc of the friend's.
//
// # Timers
//
// In each game the timer starts once two discs in a row have fallen within one turn's time, which shows
// that both players are there. A drop and the timeout go through [Match.Do], so only one of them happens.
// Time in which no move could be made is given back by [Match.Resume] and [Match.Refund].
//
// # Stored matches
//
// Release 1 stored less: no host, no ending, no unread result, and no date for a rematch offer, which
// therefore stands until it is answered.
package match
