// Package static holds the files that browsers load: styles, scripts and icons. There is no build
// step: a file is minified and compressed when it is first asked for.
//
// Every page but the offline board works without JavaScript. The modules add speed, keys, sound and
// speech. They hold no words and no rule of the game, and obey attributes that the server writes.
// Every page loads app.js and what it imports. The rest is loaded on demand, since a first visit
// must stay within 50 KB and a request costs about 400 bytes in headers alone.
//
// # The stage
//
// A page has one stage, #game or #view, which answers replace. Its forms include the template
// "swaps-game" or "swaps-view". A control in it needs an id to keep the focus through an update.
//
//	data-url        the address at which a reload finds this state; it replaces the browser's
//	data-say        what the live region speaks
//	data-cue        the sounds that follow the landing
//	data-sound, data-shortcuts, data-theme
//	                the player's settings
//	data-version    grows with each change that the field "seen" does not show
//	data-offline    the player and the attempt, from which the offline board can go on
//	data-queue      one hand plays both sides, so a drop made during a request waits for it
//	data-awaiting   set by the page while it holds a reply back until the player's disc has landed
//
// # Buttons
//
//	data-repeat     every tap counts, and its key repeats if it is an arrow
//	data-key        its shortcut: u, R for Shift+R, or ArrowLeft; a link can have one too
//	data-spare-key  it takes this key while the key's own button is disabled, but not straight after that
//	aria-disabled   it sends nothing, and keeps the focus
//	data-auto       the page presses it after that many milliseconds, once the discs have landed
//	data-quiet      with data-auto: the banner does not say that it waits
//	data-sync       the page presses it to catch up, when its tab is shown again and after a failure
//	data-pause      the page presses it when its tab is left, and shows the value in #headline at once
//	data-top        its answer brings the top of the page into view
//	data-push       its answer is a new step in the browser's history; a form can have it too
//	name="screen"   the value "full" opens the full-screen layout, and "page" leaves it
//	data-row, data-disc
//	                where a column's disc would land and its colour, for the preview and the early fall
//
// # Other elements
//
//	data-sheet      a <details> that closes on Escape, on a tap outside or on data-close, and once a
//	                button in it is answered, unless that has data-stay or a field is aria-invalid
//	data-opens=ID   a click opens that sheet
//	data-checks=ID  a click that opens a sheet, or on a field inside, also chooses that radio button
//	data-aside      a radio button that is given up when its sheet is next opened
//	data-focus      takes the focus if an update removes the control that had it
//	data-submit=ID  a change to a field inside presses that button
//	data-press=ID   a click presses that button
//	data-ms, data-running
//	                the round's active time, and whether it ticks
//	data-module=N   the page loads js/N.js, once, also if an update brings the attribute
//	data-fresh      the module "fresh" renews its content from a new copy of the page, and
//	                announces a change if the value is "spoken"
//
// # Requests
//
// One request is in flight at a time. The player's wait for one another. The page's own give way and
// are aborted, which ends their search. After two seconds without an answer the banner says so, and
// after twenty the request has failed. An answer of 400 or above replaces nothing, and the banner
// shows it if it is text/plain.
//
// A failed request is kept, and Try again sends exactly that. So a handler must answer the repeat of an
// action that did happen with the current page and no error, and must refuse it on any later position.
// The page sends it again by itself if an update shows that the position has moved on, and repeats
// a failed request of its own every five seconds.
//
// # Styles
//
// The files in css/base are served as one, style.css, and hold what the frame and the start of a round
// need. Any other sheet is linked where it is needed, and its rules stand in "@layer page". Sizes, corners,
// spaces and colours are the tokens of base/1-theme.css. Properties are logical, and only a .board or an
// .ltr always runs left to right. The class "scripted" hides an element when JavaScript is off.
//
// Everything must work in Safari 16.0, unless it is inside @supports. The tests hold every file to that.
package static
