// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "../kernel/module.h"

int __init spx_hash_drivers_init(void)
{
	return 0;
}

void spx_hash_drivers_exit(void)
{
}
