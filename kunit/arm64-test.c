// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The table that chooses the backends for each arm64 core. */
#include "support.h"

static void no_core_gets_instructions_that_it_lacks(struct kunit *test)
{
	unsigned int part, features, hash;
	struct spx_backends set;

	for (part = 0xd00; part <= 0xd90; part++) {
		/* The last stands for a core by Apple. */
		u32 midr = part < 0xd90 ? 0x410f0000 | part << 4 : 0x610f0220;

		for (features = 0; features < 2 * SPX_CPU_AES; features++) {
			spx_backends_for_core(&set, midr, features);
			for (hash = 0; hash < SPX_HASHES; hash++)
				KUNIT_ASSERT_EQ(test, set.of[hash]->needs & ~features, 0);
		}
	}
}

static void known_cores_get_their_backends(struct kunit *test)
{
	static const unsigned int pi4 = SPX_CPU_NEON;
	static const unsigned int pi5 = SPX_CPU_NEON | SPX_CPU_SHA2 | SPX_CPU_AES;
	static const unsigned int all = 2 * SPX_CPU_AES - 1;
	const struct {
		u32 midr;
		unsigned int features;
		const char *names[SPX_HARAKA];
	} cores[] = {
		{ SPX_TEST_MIDR_A72, pi4, { "neon-x4", "scalar-x1", "scalar-x1" } },
		{ SPX_TEST_MIDR_A72, pi5, { "ce-x4", "scalar-x1", "scalar-x1" } },
		{ SPX_TEST_MIDR_A72, 0, { "scalar-x1", "scalar-x1", "scalar-x1" } },
		{ 0x410fd034, pi4, { "hybrid-x5", "scalar-x1", "lazy-a53-x1" } },	/* A53 */
		{ 0x410fd034, pi5, { "ce-x4", "scalar-x1", "lazy-a53-x1" } },
		{ 0x414fd0b1, pi5, { "ce-x4", "hybrid-x4", "scalar-neon-x4" } },	/* A76 */
		{ 0x414fd0b1, 0, { "scalar-x1", "scalar-x1", "scalar-x1" } },
		{ 0x411fd440, pi5, { "ce-x4", "hybrid-x4", "scalar-neon-x4" } },	/* X1 */
		{ 0x412fd050, pi5, { "ce-x4", "scalar-x1", "lazy-a53-x1" } },	/* A55 */
		{ 0x411fd461, all, { "ce-x4", "ce-x2", "sha3-a510-x2" } },		/* A510 */
		{ 0x411fd461, pi4, { "hybrid-x5", "scalar-x1", "lazy-x1" } },
		{ 0x412fd470, all, { "ce-x4", "ce-x2", "scalar-sha3-x4" } },		/* A710 */
		{ 0x412fd480, all, { "ce-x4", "ce-x2", "scalar-neon-sha3-x3" } },	/* X2 */
		{ 0x611f0230, all, { "ce-x4", "ce-x2", "sha3-x2" } },			/* M1 */
	};
	struct spx_backends set;
	unsigned int i, hash;

	for (i = 0; i < ARRAY_SIZE(cores); i++) {
		spx_backends_for_core(&set, cores[i].midr, cores[i].features);
		for (hash = 0; hash < SPX_HARAKA; hash++)
			KUNIT_EXPECT_STREQ(test, set.of[hash]->name, cores[i].names[hash]);
		KUNIT_EXPECT_STREQ(test, set.of[SPX_HARAKA]->name,
				   cores[i].features & SPX_CPU_AES ? "ce-x4" :
				   cores[i].features ? "neon-x4" : "generic");
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(no_core_gets_instructions_that_it_lacks),
	KUNIT_CASE(known_cores_get_their_backends),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_arm64",
	.test_cases = cases,
};

kunit_test_suite(suite);
