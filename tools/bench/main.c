// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include "bench.h"

int main(int argc, char **argv)
{
	return spx_bench_main(argc, argv);
}
