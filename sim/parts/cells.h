/* Three cells, the 3.3 V regulator, and the gauge's divider with its slow capacitor. */
#pragma once

#include "base/base.h"

struct cells {
    double volts;
    double leak_amps;   /* out of the pin, so that more than 0 raises the reading */
    double gauge_volts; /* as it was at `since` */
    nanoseconds since;
};

/* The capacitor starts empty. */
void cells_insert(struct cells *cells, nanoseconds now);
void cells_set_volts(struct cells *cells, nanoseconds now, double volts);
void cells_set_leak(struct cells *cells, nanoseconds now, double amps);

/* The gauge's voltage as a share of the regulator's. */
double cells_gauge_share(const struct cells *cells, nanoseconds now);
