package rating

import (
	"math"
	"slices"

	"fourinarow/engine"
)

const stepsPerRung = 20

// posterior is the log-likelihood of each strength, from one rung below the ladder to one above.
type posterior [(engine.Rungs+1)*stepsPerRung + 1]float64

func strengthAt(i int) float64 { return float64(i) / stepsPerRung }

// add counts a game against a rung, with a score from 0 to 1.
func (p *posterior) add(rung int, score float64) {
	for i := range p {
		expected := 1 / (1 + math.Exp(float64(rung)-strengthAt(i)))
		p[i] += score*math.Log(expected) + (1-score)*math.Log(1-expected)
	}
}

// estimate is the mean strength and its 95% interval, each kept within the ladder.
func (p *posterior) estimate() (mean, low, high float64) {
	var weights posterior
	peak, total := slices.Max(p[:]), 0.0
	for i := range p {
		weights[i] = math.Exp(p[i] - peak)
		total += weights[i]
	}
	below := 0.0
	for i, weight := range weights {
		mean += strengthAt(i) * weight / total
		if below < 0.025*total {
			low = strengthAt(i)
		}
		if below < 0.975*total {
			high = strengthAt(i)
		}
		below += weight
	}
	onLadder := func(strength float64) float64 { return min(max(strength, 1), float64(engine.Rungs)) }
	return onLadder(mean), onLadder(low), onLadder(high)
}
