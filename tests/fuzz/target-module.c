// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * A module's file: its compression, its ELF headers and its signature's trailer. If it is valid,
 * the key must have signed just the bytes that the kernel would load. Signing must keep the
 * module whole, and the result must verify.
 */
#include <linux/unaligned.h>

#include "harness.h"
#include "tools/spxctl/elf-size.h"
#include "tools/spxctl/modfile.h"
#include "tools/spxctl/report.h"

/* The kernel's struct module_signature ends in the length, and the marker follows. */
#define MARKER		"~Module signature appended~\n"
#define TRAILER_SIZE	(12 + strlen(MARKER))

static struct spx_modfile module;

static int read_module(const void *unused)
{
	return spx_modfile_read(&module, INPUT_PATH);
}

static int verify(const void *unused)
{
	return spx_modfile_verify(&module, exact_copy(spx_bytes_span(&module.image)),
				  fixed_trust(), &(struct spx_result){});
}

static int sign(const void *unused)
{
	struct spx_identity id;

	spx_identity_init(&id, fixed_signer(), NULL);
	return spx_modfile_sign(&module, fixed_signer(), &id);
}

/* What the kernel would load of a signed @image, as its mod_verify_sig() finds it. */
static struct spx_span loaded_part(struct spx_span image)
{
	const u8 *marker;
	size_t sig_len;

	require(image.len > TRAILER_SIZE);
	marker = image.data + image.len - strlen(MARKER);
	require(!memcmp(marker, MARKER, strlen(MARKER)));
	sig_len = get_unaligned_be32(marker - 4);
	require(sig_len < image.len - TRAILER_SIZE);
	return (struct spx_span){ image.data, image.len - TRAILER_SIZE - sig_len };
}

/* The key signed just those bytes, and the ELF headers point at no others. */
static void require_signed(struct spx_span body)
{
	u64 size = spx_elf_size(body);

	require(size && size <= body.len);
	require(was_signed(body, SPX_LITERAL(SPX_OID_DATA)));
}

/* Signing keeps the whole module, and gives one that verifies. A refusal changes nothing. */
static bool check_signing(struct spx_span before)
{
	struct spx_span body;

	if (run_step(sign, NULL)) {
		require(spx_span_equal(before, spx_bytes_span(&module.image)));
		return false;
	}
	require(!run_step(verify, NULL));
	body = loaded_part(spx_bytes_span(&module.image));
	require(body.len <= before.len && !memcmp(body.data, before.data, body.len));
	require(spx_elf_size(body) == spx_elf_size(before));
	require_signed(body);
	return true;
}

bool fuzz_one(struct spx_span input)
{
	struct spx_span image;
	bool valid;

	if (run_step(read_module, NULL))
		return false;
	image = exact_copy(spx_bytes_span(&module.image));
	require(module.codec || spx_span_equal(image, input));

	valid = !run_step(verify, NULL);
	if (valid)
		require_signed(loaded_part(image));
	return check_signing(image) || valid;
}
