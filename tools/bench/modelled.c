// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "row.h"

double spx_modelled(const struct spx_row *row)
{
	return 0;
}
