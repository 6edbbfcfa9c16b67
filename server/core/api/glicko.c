/* Names follow the paper's symbols: mu and phi are a rating and its deviation on the inner scale.
 */
#include "core/api/glicko.h"
#include "base/time_units.h"

#include <math.h>

static const double SCALE = 173.7178;
static const double TAU = 0.5; /* how fast volatility may change */
static const double TOLERANCE = 1e-6;
enum { MAX_ITERATIONS = 100, PROVISIONAL_DEVIATION = 110 };
/* So long that a settled rating becomes provisional again after about a year away. */
enum { IDLE_PERIOD_S = 5 * DAY_S };

struct glicko glicko_initial(void)
{
    return (struct glicko){.rating = 1500, .deviation = 350, .volatility = 0.06};
}

static double within(double least, double value, double most)
{
    return fmin(fmax(value, least), most);
}

struct glicko glicko_bounded(struct glicko glicko)
{
    return (struct glicko){
        .rating = within(0, glicko.rating, 5000),
        .deviation = within(1, glicko.deviation, glicko_initial().deviation),
        .volatility = within(0.001, glicko.volatility, 0.2),
    };
}

struct glicko glicko_after_idling(struct glicko glicko, int64_t played_s, int64_t now_s)
{
    int64_t periods = played_s > 0 ? (now_s - played_s) / IDLE_PERIOD_S : 0;
    if (periods > 0)
        glicko.deviation =
            hypot(glicko.deviation, SCALE * glicko.volatility * sqrt((double)periods));
    return glicko_bounded(glicko);
}

bool glicko_is_provisional(struct glicko glicko)
{
    return glicko.deviation > PROVISIONAL_DEVIATION;
}

struct period {
    double phi_squared;
    double variance;       /* of the rating, going by the games alone */
    double delta;          /* the improvement that they suggest */
    double log_volatility; /* of its square, before the period */
};

/* Zero where `x` is the logarithm of the new volatility's square. */
static double volatility_error(const struct period *period, double x)
{
    double spread = period->phi_squared + period->variance + exp(x);
    return exp(x) * (period->delta * period->delta - spread) / (2 * spread * spread) -
           (x - period->log_volatility) / (TAU * TAU);
}

static double other_bound(const struct period *period)
{
    double surprise = period->delta * period->delta - period->phi_squared - period->variance;
    if (surprise > 0)
        return log(surprise);
    double x = period->log_volatility - TAU;
    for (int i = 0; i < MAX_ITERATIONS && volatility_error(period, x) < 0; i++)
        x -= TAU;
    return x;
}

/* By the Illinois method. */
static double new_volatility(const struct period *period)
{
    double a = period->log_volatility;
    double b = other_bound(period);
    double error_a = volatility_error(period, a);
    double error_b = volatility_error(period, b);
    for (int i = 0; i < MAX_ITERATIONS && fabs(b - a) > TOLERANCE; i++) {
        double c = a + (a - b) * error_a / (error_b - error_a);
        double error_c = volatility_error(period, c);
        if (error_c * error_b <= 0) {
            a = b;
            error_a = error_b;
        } else {
            error_a /= 2;
        }
        b = c;
        error_b = error_c;
    }
    return exp(a / 2);
}

struct glicko glicko_update(struct glicko before, const struct glicko_game *games, size_t count)
{
    double information = 0;
    double gain = 0;
    for (size_t i = 0; i < count; i++) {
        double phi = games[i].opponent.deviation / SCALE;
        double weight = 1 / sqrt(1 + 3 * phi * phi / (M_PI * M_PI));
        double lead = (before.rating - games[i].opponent.rating) / SCALE;
        double expected = 1 / (1 + exp(-weight * lead));
        information += weight * weight * expected * (1 - expected);
        gain += weight * (games[i].score - expected);
    }
    struct period period = {
        .phi_squared = pow(before.deviation / SCALE, 2),
        .variance = 1 / information,
        .delta = gain / information,
        .log_volatility = 2 * log(before.volatility),
    };
    double volatility = new_volatility(&period);
    double phi_squared = 1 / (1 / (period.phi_squared + volatility * volatility) + information);
    return glicko_bounded((struct glicko){
        .rating = before.rating + SCALE * phi_squared * gain,
        .deviation = SCALE * sqrt(phi_squared),
        .volatility = volatility,
    });
}
