// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Martin Lehmann, "Optimizing SPHINCS+ on the Raspberry Pi 4", 2022. The figures are cycles. */
#include "paper.h"
#include "signers.h"
#include "works.h"

/* By C, and by his NEON code. */
static const struct spx_paper_line table_c2[] = {
	{ "55", { 5332, 3881 }, .len = 55 },
	{ "119", { 8148, 6521 }, .len = 119 },
	{ "183", { 11356, 9301 }, .len = 183 },
	{ "631", { 34168, 28945 }, .len = 631 },
	{ "2039", { 104920, 90284 }, .len = 2039 },
	{}
};

/* By the three signers that he calls sphincs, sphincsx4 and sphincsx4-neon. */
static const struct spx_paper_line table_c3[] = {
	{ "128s-simple/keygen", { 273395754, 287930512, 274332968 } },
	{ "128s-simple/sign", { 2069569548, 2182398820, 2082951527 } },
	{ "128s-simple/verify", { 1907059, 2524513, 2124053 } },
	{ "128f-simple/keygen", { 4309140, 4305635, 4312666 } },
	{ "128f-simple/sign", { 100211109, 100183535, 100381406 } },
	{ "128f-simple/verify", { 6161825, 6415628, 6480163 } },
	{ "192s-simple/keygen", { 401371880, 403479027, 398808380 } },
	{ "192s-simple/sign", { 3827112118, 3846194158, 3775261836 } },
	{ "192s-simple/verify", { 3429466, 3380751, 3281065 } },
	{ "192f-simple/keygen", { 6313926, 6316367, 6584104 } },
	{ "192f-simple/sign", { 169326395, 169260766, 168804871 } },
	{ "192f-simple/verify", { 9097654, 9564234, 9653046 } },
	{ "256s-simple/keygen", { 265597704, 268540067, 264472855 } },
	{ "256s-simple/sign", { 3448154481, 3463472297, 3395989914 } },
	{ "256s-simple/verify", { 4748683, 5031044, 4888327 } },
	{ "256f-simple/keygen", { 16664437, 17309190, 17470188 } },
	{ "256f-simple/sign", { 349910936, 349247531, 350415883 } },
	{ "256f-simple/verify", { 9292108, 9721896, 9827715 } },
	{ "128s-robust/keygen", { 555168309, 552615109, 548530192 } },
	{ "128s-robust/sign", { 4162068986, 4134562449, 4167904977 } },
	{ "128s-robust/verify", { 4379817, 4732108, 4534390 } },
	{ "128f-robust/keygen", { 8723435, 8625548, 8948003 } },
	{ "128f-robust/sign", { 202340830, 200052774, 201107970 } },
	{ "128f-robust/verify", { 12622846, 13549864, 13644883 } },
	{ "192s-robust/keygen", { 829624282, 819070585, 813096085 } },
	{ "192s-robust/sign", { 7683365976, 7607347598, 7492065253 } },
	{ "192s-robust/verify", { 7230574, 7224194, 7013260 } },
	{ "192f-robust/keygen", { 12934689, 12824482, 12837677 } },
	{ "192f-robust/sign", { 342208862, 356104439, 336847748 } },
	{ "192f-robust/verify", { 19345865, 19993036, 20448631 } },
	{ "256s-robust/keygen", { 779317929, 775289520, 1153044523 } },
	{ "256s-robust/sign", { 9576636616, 9507486367, 13495468639 } },
	{ "256s-robust/verify", { 14492381, 15720062, 20760047 } },
	{ "256f-robust/keygen", { 49779755, 48855288, 72549998 } },
	{ "256f-robust/sign", { 994728438, 980529480, 1450404142 } },
	{ "256f-robust/verify", { 28032057, 30378738, 42260270 } },
	{}
};

const struct spx_paper spx_lehmann = {
	.name = "lehmann",
	.machines = { "Pi 4" },
	.note = "These rows run round 3, which has the costs of Lehmann's code of June 2021.",
	.tables = { {
		.title = "Lehmann's Table C.2: four SHA-256 messages of so many bytes",
		.lines = table_c2,
		.work = &spx_digests_work,
		.ways = { { "/c", "generic" }, { "/x4", "neon-x4" } },
	}, {
		.title = "Lehmann's Table C.3: SPHINCS+ round 3 with SHA-256",
		.lines = table_c3,
		.work = &spx_in_process,
		.sets = "sphincs3-sha2-",
		.ways = {
			{ "/c", "generic" }, { "/sphincsx4", "generic-x4" }, { "/x4", "neon-x4" },
		},
	} },
};
