// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The options: one table for parsing and for help. */
#include <getopt.h>
#include <linux/hex.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "encode.h"
#include "fields.h"
#include "hash.h"
#include "output.h"
#include "report.h"

/* Only a lower-case letter is also a short option. */
static const struct spx_option {
	char letter;
	const char *name, *value, *help;
} table[] = {
	{ 'k', "key", "KEY", "a key file, or a keyring key: 123, %asymmetric:NAME" },
	{ 'T', "ca", "FILE|DIR", "trust the self-signed certificates here, and know the others" },
	{ 'L', "crl", "FILE|DIR", "revocation lists, of which each issuer then needs one" },
	{ 'I', "at", "TIME", "judge dates as at 2027-01-31, 2027-01-31T12:00:00Z or @SECONDS" },
	{ 'Z', "no-time", NULL, "do not look at the dates of certificates or lists" },
	{ 'K', "check", NULL, "FILE is a list from sha256sum or sha512sum: check its files too" },
	{ 'c', "cert", "CERT", "the key's certificate, or a chain that holds it" },
	{ 'B', "embed-chain", NULL, "put the certificates of -c in the signature" },
	{ 'S', "subject", "DN", "the name, as for openssl -subj: /O=Example/CN=pi-17" },
	{ 'Y', "days", "N", "valid for this long from now, and not for ever" },
	{ 'Q', "request", "FILE", "issue a certificate for this request" },
	{ 'G', "leaf", NULL, "not a CA; an issued certificate is none by default" },
	{ 'O', "code-signing", NULL, "not a CA, and trusted by --ca to sign releases and modules" },
	{ 'U', "intermediate", NULL, "a CA, under the issuer" },
	{ 'o', "output", "FILE", "where to write" },
	{ 'f', "force", NULL, "replace a file or a key, even if a private key could be lost" },
	{ 'M', "cms", NULL, "make a detached CMS signature, for a file of any size" },
	{ 'C', "context", "TEXT", "the context string, up to 255 bytes" },
	{ 'X', "context-hex", "HEX", "the same, in hexadecimal" },
	{ 'H', "prehash", "HASH", "HashSLH-DSA with this hash: sha256, sha512, shake256..." },
	{ 'D', "deterministic", NULL, "sign without fresh randomness" },
	{ 'W', "twice", NULL, "compute the signature twice, and write it only if both agree" },
	{ 'R', "der", NULL, "write DER, not PEM" },
	{ 'E', "encrypt", NULL, "encrypt the key; --passphrase-file implies it" },
	{ 'P', "passphrase-file", "FILE", "the key's passphrase is its first line" },
	{ 'A', "algorithm", "NAME", "the key's set, for a bare key or an older SPHINCS+ file" },
	{ 'N', "description", "TEXT", "the key's name in the keyring" },
	{ 'F', "full", NULL, "also test the slow \"s\" sets, and the older schemes" },
	{ 'J', "json", NULL, "print JSON" },
	{ 'q', "quiet", NULL, "print nothing for a good signature" },
	{ 'h', "help", NULL, "show this help" },
};

static const struct spx_option *find(int letter)
{
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(table); i++)
		if (table[i].letter == letter)
			return &table[i];
	return NULL;
}

static void help(const struct spx_command *command)
{
	const struct spx_option *o;
	char left[48];

	printf("usage: spxctl %s %s\n\n%s.\n\n", command->name, command->usage, command->summary);
	for (o = table; o < table + ARRAY_SIZE(table); o++) {
		if (o->letter != 'h' && !strchr(command->takes, o->letter))
			continue;
		snprintf(left, sizeof(left), "--%s %s", o->name, o->value ?: "");
		if (o->letter >= 'a')
			printf("  -%c, %-23s %s\n", o->letter, left, o->help);
		else
			printf("      %-23s %s\n", left, o->help);
	}
}

static void set_context(struct spx_args *args, const char *text, bool is_hex)
{
	size_t len = is_hex ? strlen(text) / 2 : strlen(text);

	if (args->options.context)
		spx_die("give one of --context and --context-hex, not both");
	if (len > SPX_MAX_CONTEXT_SIZE)
		spx_die("the context has %zu bytes: the most is %d", len, SPX_MAX_CONTEXT_SIZE);
	if (!is_hex)
		memcpy(args->context, text, len);
	else if (strlen(text) % 2 || hex2bin(args->context, text, len))
		spx_die("--context-hex takes pairs of hexadecimal digits, such as 01ff");
	args->options.context = args->context;
	args->options.context_len = len;
}

/* @given has the value of each option by its letter, "" for a flag, or NULL. */
static void fill(struct spx_args *args, const char *const *given)
{
	*args = (struct spx_args){
		.keys = args->keys,
		.cas = args->cas,
		.crls = args->crls,
		.key = args->keys.count ? args->keys.items[0] : NULL,
		.cert = given['c'],
		.output = given['o'] ?: "-",
		.passphrase_file = given['P'],
		.description = given['N'],
		.subject = given['S'],
		.days = given['Y'],
		.request = given['Q'],
		.at = given['I'],
		.options.size = sizeof(args->options),
		.options.flags = given['D'] ? SPX_DETERMINISTIC : 0,
		.twice = given['W'],
		.cms = given['M'],
		.der = given['R'],
		.encrypt = given['E'],
		.force = given['f'],
		.full = given['F'],
		.quiet = given['q'],
		.check = given['K'],
		.embed_chain = given['B'],
		.no_time = given['Z'],
		.leaf = given['G'],
		.code_signing = given['O'],
		.intermediate = given['U'],
	};
	spx_as_json = given['J'];
	if (given['A']) {
		args->algorithm = spx_params_find(given['A'], strlen(given['A']));
		if (!args->algorithm)
			spx_die("unknown algorithm %s: names are like %s", given['A'],
				"slh-dsa-sha2-128f or sphincs31-sha2-128s-simple");
	}
	if (given['C'])
		set_context(args, given['C'], false);
	if (given['X'])
		set_context(args, given['X'], true);
	if (given['H'])
		args->options.prehash = spx_hash_by_name(given['H'])->name;
}

/* A command that takes --ca takes it, --crl and -k any number of times. */
static void note_option(struct spx_args *args, const char **given,
			const struct spx_command *command, const struct spx_option *o)
{
	struct spx_list *list = o->letter == 'k' ? &args->keys : o->letter == 'T' ? &args->cas :
				o->letter == 'L' ? &args->crls : NULL;

	if (!strchr(command->takes, o->letter))
		spx_die("%s takes no --%s: see spxctl %s --help", command->name, o->name,
			command->name);
	if (o->value && given[(int)o->letter] && !(list && strchr(command->takes, 'T')))
		spx_die("--%s is given twice: give it once", o->name);
	if (o->value && !*optarg && !strchr("CX", o->letter))
		spx_die("--%s needs a value", o->name);
	given[(int)o->letter] = o->value ? optarg : "";
	if (list)
		spx_list_add(list, optarg);
}

static void scan(struct spx_args *args, const char **given, const struct spx_command *command,
		 int argc, char **argv)
{
	struct option options[ARRAY_SIZE(table) + 1] = {};
	const struct spx_option *o;
	unsigned int i;
	int letter;

	for (i = 0; i < ARRAY_SIZE(table); i++)
		options[i] = (struct option){ table[i].name, !!table[i].value, 0, table[i].letter };

	while ((letter = getopt_long(argc, argv, ":k:c:o:fqh", options, NULL)) != -1) {
		o = find(letter);
		if (letter == 'h') {
			help(command);
			exit(SPX_DONE);
		}
		if (letter == ':')
			spx_die("%s needs a value", argv[optind - 1]);
		if (!o && optopt && strncmp(argv[optind - 1], "--", 2))
			spx_die("unknown option -%c: see spxctl %s --help", optopt, command->name);
		if (!o)
			spx_die("unknown option %s: see spxctl %s --help", argv[optind - 1],
				command->name);
		note_option(args, given, command, o);
	}
}

void spx_parse_args(struct spx_args *args, const struct spx_command *command, int argc,
		    char **argv)
{
	const char *given['z' + 1] = {}, *need;

	*args = (struct spx_args){};
	scan(args, given, command, argc, argv);
	fill(args, given);
	args->operands = argv + optind;
	args->count = argc - optind;

	for (need = command->needs; *need; need++)
		if (!given[(int)*need])
			spx_die("-%c%s %s is missing: the form is spxctl %s %s",
				*need < 'a' ? '-' : *need, *need < 'a' ? find(*need)->name : "",
				find(*need)->value, command->name, command->usage);
	if (args->count < command->least || args->count > command->most)
		spx_die("too %s arguments: the form is spxctl %s %s",
			args->count < command->least ? "few" : "many", command->name,
			command->usage);
}

unsigned int spx_prepare_output(const struct spx_args *args, unsigned int flags)
{
	if (args->der)
		flags |= SPX_OUTPUT_BINARY;
	if (args->force)
		flags |= SPX_OUTPUT_FORCE;
	if (args->key)
		spx_output_spare(args->output, args->key);
	if (args->cert)
		spx_output_spare(args->output, args->cert);
	if (args->request)
		spx_output_spare(args->output, args->request);
	if (args->passphrase_file)
		spx_output_spare(args->output, args->passphrase_file);
	spx_output_check(args->output, flags);
	return flags;
}

int spx_write_object(const struct spx_args *args, unsigned int flags, const char *label,
		     const struct spx_bytes *der)
{
	struct spx_bytes pem = {};

	if (!args->der)
		spx_put_pem(&pem, label, spx_bytes_span(der));
	return spx_output_write(args->output, flags, spx_bytes_span(args->der ? der : &pem));
}
