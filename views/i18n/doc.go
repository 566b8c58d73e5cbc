// Package i18n holds everything that a player reads or hears. Code chooses a [Message], and a
// [Language] words it. A language is loaded when someone first reads it.
//
// A language is a folder of TOML files in go-i18n's format, one for each area of the product, with the
// same file names and keys as en. The guide and the FAQ are templates in views/templates/TAG. The six
// translations are model-translated and model-checked: no native speaker has read them.
//
// # Writing a message
//
// A message is plain text: a whole sentence or label with named parts, such as {{.Column}}, in any order.
// A part is never declined, so word the sentence round it. A message with a count has exactly the
// language's plural forms in CLDR. A form that only one number takes, such as the Arabic dual, may leave
// out {{.Count}}. "go test ./views/..." fails on a key, part or form that differs from English.
//
// No word agrees with a name's gender: Russian tells of a name in the present tense, and a friend with
// none is "tu rival", "ton adversaire" or "dein Gegenüber". French never puts "de" or "que" before a name,
// which could not elide, and has a no-break space before : ; ? ! and %. Russian has one before a dash and
// before a column's number. Arabic is Modern Standard. Numbers have the digits 0-9, as on the board.
//
// # Adding a language
//
// Add it to the table in locale.go, settle its words in the glossary, then copy both en folders and
// translate them. Until it is whole, what it lacks is shown in English and the tests list it. Styles
// for particular languages are in static/css/languages.css.
//
// # Glossary
//
//	English        Spanish | French | German | Russian | Chinese | Arabic
//	you            tú | tu | du | вы | 你 | أنتَ
//	Four in a Row  4 en línea | 4 en ligne | Vier in einer Reihe | Четыре в ряд | 四子棋 | أربعة في صف
//	disc           ficha | pion | Stein | фишка | 棋子 | قرص
//	column         columna | colonne | Spalte | столбец | 列 | عمود
//	row            fila | rangée | Reihe | ряд | 行 | صف
//	cell           casilla | case | Feld | клетка | 格 | خانة
//	threat         amenaza | menace | Drohung | угроза | 威胁 | تهديد
//	winning cell   casilla ganadora | case gagnante | Gewinnfeld | победная клетка | 制胜点 | خانة فوز
//	open three     trío abierto | trio ouvert | offene Drei | открытая тройка | 活三 | ثلاثية مفتوحة
//	zugzwang       zugzwang | zugzwang | Zugzwang | цугцванг | 迫移 | زوغزوانغ
//	round          partida | partie | Runde | раунд | 局 | جولة
//	game           partida | partie | Partie | партия | 对局 | مباراة
//	match          duelo | duel | Duell | матч | 对战 | مواجهة
//	ladder         escalera | échelle | Leiter | лестница | 天梯 | السلّم
//	rung           escalón | échelon | Stufe | ступень | 级 | درجة
//	Match me       A mi nivel | À mon niveau | Mein Niveau | Автоподбор | 自动难度 | على مستواي
//	practice       práctica | entraînement | Übung | учебный раунд | 练习 | تجريبية
//	hint           pista | indice | Tipp | подсказка | 提示 | تلميح
//	review         revisión | bilan | Rückblick | разбор | 复盘 | مراجعة
//	mistake        error | erreur | Fehler | ошибка | 失误 | خطأ
//	blunder        error grave | gaffe | Patzer | зевок | 严重失误 | خطأ فادح
package i18n
