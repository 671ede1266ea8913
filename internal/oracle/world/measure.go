package world

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Measure is a kind of value.
type Measure int

// The measures. Those from Money on are quantities.
const (
	Words Measure = iota
	Code
	Mark // an icon where the number is 1, and else nothing
	Money
	Debt       // money that may be negative
	SpacedDebt // - $40.00
	CodedMoney // USD 1,200.00
	LeastMoney // From $300
	Count
	Size
	Day
	ISODay
	Clock // 1:05:00 or 2:30
	Span  // 1h 20m or 5m 10s
	Month // Apr
)

// IsQuantity reports whether values are ordered by their numbers, and not by their spelling.
func (m Measure) IsQuantity() bool { return m >= Money }

// New returns any value of a measure other than Words.
func (m Measure) New(d Dice) Value {
	whole := 1 + d.IntN(Pick(d, []int{9, 90, 900, 4000}))
	switch m {
	case Code:
		return Value{Text: fmt.Sprintf("%s-%d", Pick(d, []string{"QF", "ZN"}), 10000+d.IntN(90000))}
	case Mark:
		return Value{Number: float64(d.IntN(2))}
	case SpacedDebt:
		v := Debt.New(d)
		return Value{strings.Replace(strings.Replace(v.Text, "-", "- ", 1), "−", "− ", 1), v.Number}
	case CodedMoney:
		v := Money.New(d)
		return Value{"USD " + v.Text[1:], v.Number}
	case LeastMoney:
		return Value{"From $" + grouped(whole+10), float64(whole + 10)}
	case Money, Debt:
		whole += 10
		v := dollars(whole*100 + Pick(d, []int{0, 0, 50, 99}))
		if m == Debt && !d.OneIn(3) {
			v = Value{Pick(d, []string{"-", "−"}) + v.Text, -v.Number}
		}
		return v
	case Size:
		unit, n := d.IntN(3), 1+whole%900
		return Value{fmt.Sprint(n, " ", []string{"KB", "MB", "GB"}[unit]), float64(n) * []float64{1, 1e3, 1e6}[unit]}
	case Clock, Span:
		large, small := 1+whole%12, d.IntN(60)
		if d.OneIn(3) {
			return Value{fmt.Sprintf(map[Measure]string{Clock: "%d:%02d:00", Span: "%dh %dm"}[m], large, small), float64(large*3600 + small*60)}
		}
		return Value{fmt.Sprintf(map[Measure]string{Clock: "%d:%02d", Span: "%dm %ds"}[m], large, small), float64(large*60 + small)}
	case Month:
		month := time.Month(1 + d.IntN(12))
		return Value{month.String()[:3], float64(month)}
	case Day, ISODay:
		day := time.Date(2023, 1, 1+d.IntN(900), 0, 0, 0, 0, time.UTC)
		return Value{day.Format(map[Measure]string{Day: "2 Jan 2006", ISODay: time.DateOnly}[m]), float64(day.Unix())}
	}
	return Value{grouped(whole), float64(whole)}
}

func dollars(cents int) Value {
	return Value{fmt.Sprintf("$%s.%02d", grouped(cents/100), cents%100), float64(cents) / 100}
}

func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%d,%03d", n/1000, n%1000)
}
