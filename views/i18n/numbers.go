package i18n

import (
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// groupedFrom is the least number whose thousands are set apart, which some languages do not do for four digits.
const groupedFrom = 10_000

// numberPrinter writes a language's separators between the digits 0-9, which are the board's in every language.
func numberPrinter(tag language.Tag) *message.Printer {
	western, _ := tag.SetTypeForKey("nu", "latn") // the key and its type are valid
	return message.NewPrinter(western)
}

// numeral writes a number to one decimal place at most.
func (l *Language) numeral(n float64) string {
	if whole := int(n); float64(whole) == n && whole < groupedFrom {
		return strconv.Itoa(whole)
	}
	return l.numbers.Sprint(number.Decimal(n, number.MaxFractionDigits(1)))
}
