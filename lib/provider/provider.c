// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Loading the provider, and what it tells OpenSSL of itself. */
#include <linux/kernel.h>
#include <stdlib.h>
#include <string.h>

#include "provider.h"

/* The library's errors are sentences, so one reason serves for all. */
#define REASON	1

int spx_provider_fail(const struct spx_provider *provider, const char *format, ...)
{
	va_list args;

	provider->new_error(provider->core);
	va_start(args, format);
	provider->set_error(provider->core, REASON, format, args);
	va_end(args);
	return 0;
}

int spx_provider_check(const struct spx_provider *provider, int result)
{
	return result >= 0 || spx_provider_fail(provider, "%s", spx_strerror(result));
}

void *spx_provider_alloc(const struct spx_provider *provider, size_t size)
{
	void *memory = calloc(1, size);

	spx_provider_check(provider, memory ? 0 : -ENOMEM);
	return memory;
}

void spx_algorithm_id(const char *name, u8 id[SPX_ALGORITHM_ID_SIZE])
{
	memcpy(id, SPX_ALGORITHM_ID, SPX_ALGORITHM_ID_SIZE - 1);
	id[SPX_ALGORITHM_ID_SIZE - 1] = spx_params_find(name, strlen(name))->oid;
}

static const OSSL_ALGORITHM *query(void *provider, int operation, int *no_store)
{
	*no_store = 0;
	switch (operation) {
	case OSSL_OP_KEYMGMT:
		return spx_key_managers;
	case OSSL_OP_SIGNATURE:
		return spx_signatures;
	case OSSL_OP_ENCODER:
		return spx_encoders;
	case OSSL_OP_DECODER:
		return spx_decoders;
	case OSSL_OP_STORE:
		return spx_stores;
	}
	return NULL;
}

static const OSSL_PARAM *gettable_params(void *provider)
{
	static const OSSL_PARAM params[] = {
		OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, NULL, 0),
		OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, NULL, 0),
		OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, NULL),
		OSSL_PARAM_END
	};

	return params;
}

static int get_params(void *provider, OSSL_PARAM *p)
{
	int ok = 1;

	for (; ok && p->key; p++)
		if (!strcmp(p->key, OSSL_PROV_PARAM_NAME))
			ok = OSSL_PARAM_set_utf8_ptr(p, "sphincsplus");
		else if (!strcmp(p->key, OSSL_PROV_PARAM_VERSION))
			ok = OSSL_PARAM_set_utf8_ptr(p, SPX_VERSION);
		else if (!strcmp(p->key, OSSL_PROV_PARAM_STATUS))
			ok = OSSL_PARAM_set_int(p, 1);
	return ok;
}

static const OSSL_ITEM *reasons(void *provider)
{
	static const OSSL_ITEM items[] = { { REASON, "SLH-DSA failed" }, {} };

	return items;
}

static const OSSL_DISPATCH functions[] = {
	SPX_CALL(PROVIDER_TEARDOWN, free),
	SPX_CALL(PROVIDER_QUERY_OPERATION, query),
	SPX_CALL(PROVIDER_GETTABLE_PARAMS, gettable_params),
	SPX_CALL(PROVIDER_GET_PARAMS, get_params),
	SPX_CALL(PROVIDER_GET_REASON_STRINGS, reasons),
	{}
};

/* Every core since 3.0 has those that are asked for. */
static const OSSL_DISPATCH *upcall(const struct spx_provider *provider, int number)
{
	const OSSL_DISPATCH *found = provider->upcalls;

	while (found->function_id && found->function_id != number)
		found++;
	return found;
}

#define UPCALL(provider, NUMBER, name)	OSSL_FUNC_##name(upcall(provider, OSSL_FUNC_##NUMBER))
#define IDENTIFIER(HASH, hash, shape, arc)					\
	{ SPX_OID(arc), SPX_SHORT_NAME(hash, shape), SPX_NAME(HASH, shape) },

/* Before 3.5, OpenSSL's X.509 code does not know them. Later, this changes nothing. */
static int add_identifiers(const struct spx_provider *provider)
{
	static const struct {
		const char *oid, *short_name, *name;
	} sets[] = { SPX_EACH_SET(IDENTIFIER) };
	OSSL_FUNC_core_obj_add_sigid_fn *add_signature;
	OSSL_FUNC_core_obj_create_fn *create;
	unsigned int i;

	create = UPCALL(provider, CORE_OBJ_CREATE, core_obj_create);
	add_signature = UPCALL(provider, CORE_OBJ_ADD_SIGID, core_obj_add_sigid);
	for (i = 0; i < ARRAY_SIZE(sets); i++)
		if (!create(provider->core, sets[i].oid, sets[i].short_name, sets[i].name) ||
		    !add_signature(provider->core, sets[i].oid, "", sets[i].oid))
			return spx_provider_fail(provider, "cannot register %s", sets[i].name);
	return 1;
}

/* From the provider's section of openssl.cnf. */
static int read_threads(struct spx_provider *provider)
{
	const char *text = "1";
	OSSL_PARAM params[] = { OSSL_PARAM_utf8_ptr("threads", &text, 0), OSSL_PARAM_END };
	unsigned long number;
	char *end;

	if (!UPCALL(provider, CORE_GET_PARAMS, core_get_params)(provider->core, params))
		return 0;
	number = strtoul(text, &end, 10);
	if (strcmp(text, "all") && (*end || !number || number > INT_MAX))
		return spx_provider_fail(provider, "threads is %s: give a number, or all", text);
	provider->options.threads = number ?: SPX_ALL_CPUS;
	return 1;
}

int spx_provider_init(const OSSL_CORE_HANDLE *core, const OSSL_DISPATCH *upcalls,
		      const OSSL_DISPATCH **out, void **context)
{
	struct spx_provider *provider = malloc(sizeof(*provider));

	if (!provider)
		return 0;
	*provider = (struct spx_provider){ core, upcalls, .options = SPX_OPTIONS_INIT };
	provider->new_error = UPCALL(provider, CORE_NEW_ERROR, core_new_error);
	provider->set_error = UPCALL(provider, CORE_VSET_ERROR, core_vset_error);
	provider->read = UPCALL(provider, BIO_READ_EX, BIO_read_ex);
	provider->write = UPCALL(provider, BIO_WRITE_EX, BIO_write_ex);
	if (!read_threads(provider) || !add_identifiers(provider)) {
		free(provider);
		return 0;
	}
	*out = functions;
	*context = provider;
	return 1;
}

int OSSL_provider_init(const OSSL_CORE_HANDLE *core, const OSSL_DISPATCH *upcalls,
		       const OSSL_DISPATCH **out, void **context)
{
	return spx_provider_init(core, upcalls, out, context);
}
