// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "axis.h"

#define MOST_LINEAR_RATIO	30
#define MOST_STEPS		5

static double power_of_10_below(double value)
{
	double power = 1;

	while (power > value)
		power /= 10;
	while (10 * power <= value)
		power *= 10;
	return power;
}

/* The logarithm to base 2 of @x >= 1, bit by bit, so that spxctl needs no libm. */
static double logarithm(double x)
{
	double sum = 0, bit;

	for (bit = 1; bit > 0.00001; bit /= 2, x *= x)
		for (; x >= 2; x /= 2)
			sum += bit;
	return sum;
}

struct spx_axis spx_axis_for(double least, double most)
{
	struct spx_axis axis = { .linear = most <= MOST_LINEAR_RATIO * least };
	double power = power_of_10_below(most / MOST_STEPS);

	if (axis.linear)
		axis.step = power * (most <= MOST_STEPS * 2 * power ? 2 :
				     most <= MOST_STEPS * 5 * power ? 5 : 10);
	else
		axis.first = power_of_10_below(least);
	for (axis.last = axis.first; axis.last < most;)
		axis.last = spx_axis_next(&axis, axis.last);
	return axis;
}

double spx_axis_next(const struct spx_axis *axis, double tick)
{
	return axis->linear ? tick + axis->step : 10 * tick;
}

double spx_axis_place(const struct spx_axis *axis, double value)
{
	if (axis->linear)
		return value / axis->last;
	return logarithm(value / axis->first) / logarithm(axis->last / axis->first);
}
