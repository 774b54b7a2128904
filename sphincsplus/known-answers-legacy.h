/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Answers for SPHINCS-256. They come from this project's own code, which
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

#endif
