/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Answers for round 3 and SPHINCS-256. They come from this project's portable C, which
 * tests/vectors compares with the answers of other implementations.
 *
 * A key's seeds are the bytes 0, 1, 2 ... and the message is 33 such bytes.
 */
#ifndef _SPX_KNOWN_ANSWERS_LEGACY_H
#define _SPX_KNOWN_ANSWERS_LEGACY_H

/**
 * struct spx_legacy_answer - one set's answer
 * @name: the set
 * @root: the end of the public key, in hex
 * @signature: the SHA-256 of the deterministic signature, in hex
 */
struct spx_legacy_answer {
	const char *name, *root, *signature;
};

static const struct spx_legacy_answer spx_sphincs256_answers[] = {
	{ "sphincs256-chacha12",
	  "07a8b19653348962e052670c9c039a24fde798baafc0ce10db9764be817b6e22",
	  "0cff0423c26f10d0af324d4cc4d9088b69f926c94e891ebec7c9d854d31ae37e" },
	{ "sphincs256-haraka",
	  "884c0b8895bcde4ccfdbf276b019ed918d440cf31a46c983c1ef79912889690a",
	  "79c748359985304c7c32b4dfdf5d65b67907ec1058da674fa19d317b337b601b" },
	{ "sphincs256-simpira",
	  "21052e4332340f47ca365e99d54f8bd980ce93892056aedce153ec501209e727",
	  "8e4e495cdc241148bcc42dac396689d332a8e250ce770b1533aaefeed0b24fe6" },
	{ "sphincs256-keccak800",
	  "8928233fa33efa8bd8a46dadeb7619048dd8759a52bc149ef024be748fb3d7df",
	  "8c98e5b83752fa1f16452bd06625f1d5ee8f844348cc0aa969f0613772c40980" },
	{ "sphincs256-sha256",
	  "03839885c135324cf7d9b0f4d4ffb83491ebcf668c4680dc36d43a2c4ccb0fb3",
	  "3cf2068fb5a5dcefa7494da887958a0597840643d0a78c0a87f7721828b72cc7" },
};

static const struct spx_legacy_answer spx_round3_answers[] = {
	{ "sphincs3-sha2-128f-simple",
	  "7a47eeade8982afd515156822fd50556",
	  "a6a101d444ca761941a559fe192d43c00a3b3dc8176523a7e0ddecbce129982b" },
	{ "sphincs3-sha2-128f-robust",
	  "6b7ca7208cd170f614ac59b75c3343d1",
	  "0844b9e87b8d2c8388b677bc81b7b50e14c65e894d245c9cc6aa7a22fd2bcf67" },
	{ "sphincs3-sha2-256f-simple",
	  "20d248045d8741b697d670a0bc56e20fba1938d6d9c7c1c570a0473e25c01a62",
	  "2a219b4595a31d5bf1166863de9288e24678416543627cc78aa50727aabe4cd0" },
	{ "sphincs3-shake-128f-simple",
	  "88944ec26e034bb9bce471f724084899",
	  "919fb739deeeafa37d620fb5e859363a987c40359cd13e62eb13b4bdccbf1f51" },
	{ "sphincs3-shake-128f-robust",
	  "54149cd6a2152b2ecb16fee403202f3f",
	  "5a08a233b67099538ff8d00ba729eb8455008bdad2e11d50a22e12339c105406" },
	{ "sphincs3-haraka-128f-simple",
	  "27a7334ace52d344923c481a072d3a07",
	  "031a14f2ea83853f41d07b74cad92fb29fd3112b52d4ae1a617bd221261aad38" },
	{ "sphincs3-haraka-128f-robust",
	  "75c5c2652c615e57a18b256149c696f0",
	  "5455c0faab188503f916c417a06c9e2a176fc48ae007fb47d2c26215bbe214fb" },
};

#endif
