// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "sphincsplus/kernel/module.h"

int __init spx_cycle_counter_init(void)
{
	return 0;
}

void spx_cycle_counter_exit(void)
{
}
