package handlers

import (
	"regexp"
	"sync"
	"time"
	_ "time/tzdata" // a host need have no zone files
)

// zoneHeader is how the scripts report the browser's time zone.
const zoneHeader = "Time-Zone"

// zoneName is the form of an IANA name, such as "America/Argentina/Buenos_Aires".
var zoneName = regexp.MustCompile(`^[A-Z][\w+-]{1,31}(/[A-Z][\w+-]{1,31}){0,2}$`)

// zones caches each *time.Location by its name.
var zones sync.Map

func loadZone(name string) (zone *time.Location, ok bool) {
	if cached, ok := zones.Load(name); ok {
		return cached.(*time.Location), true
	}
	if !zoneName.MatchString(name) || name == "Local" {
		return nil, false
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, false
	}
	zones.Store(name, zone)
	return zone, true
}

// localNow is the time in the player's zone: the one that this request reports, else the saved one, else UTC.
func (s *services) localNow(r *request) time.Time {
	if zone, ok := loadZone(r.Request().Header.Get(zoneHeader)); ok {
		return s.Now().In(zone)
	}
	saved, err := s.Store.TimeZone(r.ID)
	if err != nil {
		s.LogStorage(err)
	}
	if zone, ok := loadZone(saved); ok {
		return s.Now().In(zone)
	}
	return s.Now().UTC()
}

// savingZone has a POST save the zone that it reports. That waits until the answer is ready, when a newcomer is stored.
// A failure is only logged, since the next POST reports the zone again.
func savingZone(h handler) handler {
	return func(r *request) error {
		if zone, ok := loadZone(r.Request().Header.Get(zoneHeader)); ok {
			r.Response().Before(func() {
				if err := r.Gateway.Store.SetTimeZone(r.Ctx(), r.ID, zone.String()); err != nil && r.Ctx().Err() == nil {
					r.Gateway.LogStorage(err)
				}
			})
		}
		return h(r)
	}
}
