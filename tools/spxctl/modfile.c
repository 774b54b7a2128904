// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <dlfcn.h>
#include <errno.h>
#include <linux/unaligned.h>
#include <string.h>

#include "elf-size.h"
#include "file.h"
#include "formats.h"
#include "modfile.h"
#include "report.h"

/* A 1 GB Pi has room for this, for insmod's sealed copy and for the kernel's own. */
#define MAX_MODULE_MIB	128
#define MAX_MODULE_SIZE	(MAX_MODULE_MIB << 20)

/* Kept back while a module is read, for the work on it that cannot fail softly. */
#define RESERVE		(1024 * 1024)

/* The kernel's ASN.1 decoder takes no more. */
#define MAX_SIGNATURE	65535

/* After the signature: the kernel's struct module_signature, for PKCS#7, and a marker. */
#define DESCRIPTOR	"\0\0\2\0\0\0\0\0"
#define MARKER		"~Module signature appended~\n"
#define DESCRIPTOR_SIZE	(sizeof(DESCRIPTOR) - 1)
#define MARKER_SIZE	(sizeof(MARKER) - 1)
#define TRAILER_SIZE	(DESCRIPTOR_SIZE + sizeof(u32) + MARKER_SIZE)

static bool has_marker(struct spx_span image)
{
	return image.len >= MARKER_SIZE &&
	       !memcmp(image.data + image.len - MARKER_SIZE, MARKER, MARKER_SIZE);
}

/* Takes the last signature off an image that has the marker. */
static bool split(struct spx_span *image, struct spx_span *sig)
{
	const u8 *trailer;

	if (image->len <= TRAILER_SIZE)
		return false;
	trailer = image->data + image->len - TRAILER_SIZE;
	sig->len = get_unaligned_be32(trailer + DESCRIPTOR_SIZE);
	if (memcmp(trailer, DESCRIPTOR, DESCRIPTOR_SIZE) || !sig->len ||
	    sig->len >= image->len - TRAILER_SIZE)
		return false;
	sig->data = trailer - sig->len;
	image->len = sig->data - image->data;
	return true;
}

bool spx_modfile_signature(const struct spx_modfile *module, struct spx_span *sig)
{
	struct spx_span image = spx_bytes_span(&module->image);

	return has_marker(image) && split(&image, sig);
}

static int report(const char *name, int err)
{
	switch (err) {
	case 0:
		return SPX_DONE;
	case -ENODATA:
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: truncated: its compressed data ends early", name);
	case -EBADMSG:
		return spx_complain(SPX_BAD_SIGNATURE,
				    "%s: altered: its compressed data is damaged", name);
	case -EFBIG:
		return spx_complain(SPX_TROUBLE,
				    "%s is too large: the most is %d MiB, unpacked and signed: %s",
				    name, MAX_MODULE_MIB, "try strip --strip-debug");
	case -EOPNOTSUPP:
		return spx_complain(SPX_TROUBLE,
				    "%s is compressed with %s: decompress it first", name,
				    "a window over 64 MiB, a dictionary or an unknown filter");
	case -ELIBACC:
		return spx_complain(SPX_TROUBLE,
				    "%s needs a library (%s): install it, or decompress the file",
				    name, dlerror());
	case -ENOMEM:
		return spx_complain(SPX_TROUBLE, "%s: out of memory: free some, and try again",
				    name);
	}
	return spx_complain(SPX_TROUBLE, "cannot read %s: %s", name, strerror(-err));
}

/* A marker at the end proves nothing by itself: zstd may store the last bytes as they are. */
static int unpack(struct spx_modfile *module)
{
	struct spx_span packed = spx_bytes_span(&module->image), sig;
	struct spx_bytes image = {};
	int err = spx_decompress(module->codec, packed, MAX_MODULE_SIZE, &image);

	if (err == -EBADMSG || err == -ENODATA)
		while (has_marker(packed) && split(&packed, &sig))
			module->signed_outside = true;
	if (module->signed_outside) {
		image.len = 0;
		err = spx_decompress(module->codec, packed, MAX_MODULE_SIZE, &image);
	}
	spx_bytes_replace(&module->image, &image);
	return err;
}

static int load(struct spx_modfile *module, const char *path)
{
	if (spx_file_read(path, MAX_MODULE_SIZE, &module->image))
		return -errno;
	module->codec = spx_codec_of(spx_bytes_span(&module->image));
	return module->codec ? unpack(module) : 0;
}

int spx_modfile_read(struct spx_modfile *module, const char *path)
{
	struct spx_bytes reserve = {};
	int err;

	*module = (struct spx_modfile){ .name = spx_file_name(path) };
	err = spx_bytes_try_room(&reserve, RESERVE) ? load(module, path) : -ENOMEM;
	spx_bytes_free(&reserve);
	return report(module->name, err);
}

static int bad_trailer(const char *name)
{
	return spx_complain(SPX_BAD_SIGNATURE,
			    "%s: the signature is damaged: its trailer does not fit the file",
			    name);
}

/* For an image with no marker: is it a whole module, and no more? */
static int check_bare(const char *name, struct spx_span image)
{
	u64 size = spx_elf_size(image);

	if (!size)
		return spx_complain_of_format(name, image, "a kernel module", true) ?:
		       spx_complain(SPX_TROUBLE, "%s is not a kernel module", name);
	if (size > image.len)
		return spx_complain(SPX_BAD_SIGNATURE, "%s: truncated: the module ends early",
				    name);
	spx_span_skip(&image, size);
	if (memmem(image.data, image.len, MARKER, MARKER_SIZE))
		return spx_complain(SPX_BAD_SIGNATURE, "%s: altered: data follows its signature",
				    name);
	if (image.len && *image.data == SPX_DER_SEQUENCE)
		return spx_complain(SPX_BAD_SIGNATURE, "%s: truncated: its signature ends early",
				    name);
	return SPX_DONE;
}

static enum spx_verdict check_signature(struct spx_span body, struct spx_span sig,
					const struct spx_trust *trust, struct spx_result *result)
{
	struct spx_ber all = spx_ber_open(sig);
	enum spx_verdict verdict = SPX_MALFORMED;
	struct spx_buffer content;
	struct spx_cms cms;

	spx_buffer_init(&content, body.data, body.len);
	if (spx_cms_parse(&cms, all) && !cms.attached &&
	    spx_span_is(spx_bytes_span(&cms.content_type), SPX_OID_DATA))
		verdict = spx_cms_verify(&cms, trust, &content.reader, result);
	spx_cms_free(&cms);
	fclose(all.file);
	return verdict;
}

int spx_modfile_verify(const struct spx_modfile *module, struct spx_span image,
		       const struct spx_trust *trust, struct spx_result *result)
{
	const char *name = module->name;
	struct spx_span sig;
	int status;

	if (module->signed_outside)
		return spx_complain(SPX_TROUBLE,
				    "%s has a signature outside its compression, %s", name,
				    "where the kernel does not look: sign it with spxctl sign-module");
	if (!has_marker(image))
		return check_bare(name, image) ?:
		       spx_complain(SPX_BAD_SIGNATURE,
				    "%s: not signed: sign it with spxctl sign-module", name);
	if (!split(&image, &sig))
		return bad_trailer(name);

	status = spx_cms_report(check_signature(image, sig, trust, result), name, result);
	/* What lies past the signed bytes could be anything. */
	if (!status && (!spx_elf_size(image) || spx_elf_size(image) > image.len))
		return spx_complain(SPX_TROUBLE, "%s is signed, but is not a kernel module", name);
	return status;
}

int spx_modfile_sign(struct spx_modfile *module, const struct spx_signer *key,
		     const struct spx_identity *id)
{
	struct spx_span body = spx_bytes_span(&module->image), old;
	struct spx_bytes sig = {};
	struct spx_buffer content;
	u8 len[sizeof(u32)];
	int err = 0;

	while (has_marker(body))
		if (!split(&body, &old))
			return bad_trailer(module->name);
	if (check_bare(module->name, body))
		return SPX_TROUBLE;

	spx_buffer_init(&content, body.data, body.len);
	spx_cms_sign(&sig, key, id, &content.reader);
	if (sig.len > MAX_SIGNATURE)
		spx_die("a signature of %zu bytes is too large for the kernel's 65,535: %s",
			sig.len, id->chain.len ? "embed fewer certificates, or use smaller sets" :
						 "use a shorter issuer name");
	put_unaligned_be32(sig.len, len);
	spx_bytes_add(&sig, DESCRIPTOR, DESCRIPTOR_SIZE);
	spx_bytes_add(&sig, len, sizeof(len));
	spx_bytes_add_text(&sig, MARKER);

	if (body.len + sig.len > MAX_MODULE_SIZE) {
		err = -EFBIG;
	} else if (!spx_bytes_try_room(&module->image, sig.len)) {
		err = -ENOMEM;
	} else {
		module->image.len = body.len;
		module->signed_outside = false;
		spx_bytes_add(&module->image, sig.data, sig.len);
	}
	spx_bytes_free(&sig);
	return report(module->name, err);
}

int spx_modfile_pack(struct spx_modfile *module)
{
	struct spx_bytes packed = {};
	int err;

	if (!module->codec)
		return SPX_DONE;
	err = spx_compress(module->codec, spx_bytes_span(&module->image), &packed);
	spx_bytes_replace(&module->image, &packed);
	return report(module->name, !err && module->image.len > MAX_MODULE_SIZE ? -EFBIG : err);
}
