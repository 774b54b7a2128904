/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Tables C.2 and C.3 of Martin Lehmann, "Optimizing SPHINCS+ on the Raspberry Pi 4":
 * cycles that he measured there. scripts/model reads this file too.
 */
#ifndef _SPX_BENCH_LEHMANN_TABLES_H
#define _SPX_BENCH_LEHMANN_TABLES_H

/* Four SHA-256 messages of @len bytes, by C and by his NEON code. */
static const struct {
	unsigned int len, c, x4;
} table_c2[] = {
	{ 55, 5332, 3881 },
	{ 119, 8148, 6521 },
	{ 183, 11356, 9301 },
	{ 631, 34168, 28945 },
	{ 2039, 104920, 90284 },
};

/* Keygen, sign and verify of SPHINCS+ of June 2021, by the reference C and by his NEON code. */
static const struct {
	const char *set;
	double c[3], neon[3];
} table_c3[] = {
	{ "128s-simple", { 273395754, 2069569548, 1907059 }, { 274332968, 2082951527, 2124053 } },
	{ "128f-simple", { 4309140, 100211109, 6161825 }, { 4312666, 100381406, 6480163 } },
	{ "192s-simple", { 401371880, 3827112118, 3429466 }, { 398808380, 3775261836, 3281065 } },
	{ "192f-simple", { 6313926, 169326395, 9097654 }, { 6584104, 168804871, 9653046 } },
	{ "256s-simple", { 265597704, 3448154481, 4748683 }, { 264472855, 3395989914, 4888327 } },
	{ "256f-simple", { 16664437, 349910936, 9292108 }, { 17470188, 350415883, 9827715 } },
	{ "128s-robust", { 555168309, 4162068986, 4379817 }, { 548530192, 4167904977, 4534390 } },
	{ "128f-robust", { 8723435, 202340830, 12622846 }, { 8948003, 201107970, 13644883 } },
	{ "192s-robust", { 829624282, 7683365976, 7230574 }, { 813096085, 7492065253, 7013260 } },
	{ "192f-robust", { 12934689, 342208862, 19345865 }, { 12837677, 336847748, 20448631 } },
	{ "256s-robust", { 779317929, 9576636616, 14492381 },
			 { 1153044523, 13495468639, 20760047 } },
	{ "256f-robust", { 49779755, 994728438, 28032057 }, { 72549998, 1450404142, 42260270 } },
};

#endif
