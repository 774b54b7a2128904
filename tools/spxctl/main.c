// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The table of commands, and what every run does first and last. */
#include <fcntl.h>
#include <linux/kernel.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "bytes.h"
#include "command.h"
#include "progress.h"
#include "report.h"
#include "tools/bench/bench.h"

/* The options that say whom to trust. */
#define TRUST	"kTLIZPA"

static const struct spx_command commands[] = {
	{ "keygen", "NAME -o FILE", "Make a private key, such as slh-dsa-sha2-128f",
	  "ofREP", "o", 1, 1, spx_run_keygen },
	{ "pubkey", "-k KEY", "Write the public key",
	  "kofRPA", "k", 0, 0, spx_run_pubkey },
	{ "req", "-k KEY --subject DN", "Write a certificate request",
	  "kSofRDPA", "kS", 0, 0, spx_run_req },
	{ "cert", "-k KEY [-c CACERT --request FILE]", "Write a certificate, self-signed or issued",
	  "kcSYQGOUofRDPA", "k", 0, 0, spx_run_cert },
	{ "add", "FILE [KEYRING]", "Add a key or certificates to @s, and print each serial",
	  "fNPA", "", 1, 2, spx_run_add },
	{ "sign", "-k KEY [--cms] FILE [-o SIG]", "Sign a file",
	  "kcBofMCXHDWPA", "k", 1, 1, spx_run_sign },
	{ "verify", "-k KEY | --ca ROOTS [FILE] SIG", "Check a raw or a CMS signature",
	  TRUST "KCXHDJq", "", 1, 2, spx_run_verify },
	{ "sign-module", "-k KEY [-c CERT] MODULE|DIR...", "Sign kernel modules in place",
	  "kcBDWPA", "k", 1, INT_MAX, spx_run_sign_module },
	{ "verify-module", "-k KEY | --ca ROOTS MODULE|DIR...", "Check the signatures of modules",
	  TRUST "Jq", "", 1, INT_MAX, spx_run_verify_module },
	{ "insmod", "-k KEY | --ca ROOTS MODULE [PARAM...]", "Check a module, and load those bytes",
	  TRUST "q", "", 1, INT_MAX, spx_run_insmod },
	{ "show", "FILE", "Tell what a key, certificate, request, signature or module is",
	  "PAJ", "", 1, 1, spx_run_show },
	{ "list", "", "List the algorithms, with the sizes of their keys and signatures",
	  "J", "", 0, 0, spx_run_list },
	{ "info", "[MODULE]", "Show the backends, or why sphincsplus.ko will not load",
	  "J", "", 0, 1, spx_run_info },
	{ "selftest", "[--full]", "Test the loaded module against known answers",
	  "F", "", 0, 0, spx_run_selftest },
	{ "bench", "[OPTION...]", "Time this machine" },
	{ "help", "[COMMAND]", "Show the options of a command", "" },
};

static void overview(FILE *to)
{
	const struct spx_command *c;

	fputs("usage: spxctl COMMAND [OPTION...] [ARGUMENT...]\n\n"
	      "Keys, signatures and signed kernel modules with SLH-DSA (FIPS 205).\n\n", to);
	for (c = commands; c < commands + ARRAY_SIZE(commands); c++)
		fprintf(to, "  %s%s%s\n        %s\n", c->name, *c->usage ? " " : "", c->usage,
			c->summary);
	fputs("\nKEY is a key file, or a keyring key as keyctl names it: 123, %asymmetric:demo.\n"
	      "A file named - is standard input or output.\n"
	      "Exit status: 0 done, 1 bad signature, 2 anything else.\n"
	      "See also: spxctl --version, man spxctl.\n", to);
}

static void finish(void)
{
	spx_progress_end();
	spx_bytes_free_all();
	if (fflush(stdout) || ferror(stdout))
		_exit(spx_complain(SPX_TROUBLE, "cannot write to standard output: %m"));
}

static void start(void)
{
	int fd;

	/* Keep files off closed standard descriptors, which must still fail when used. */
	for (fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", fd ? O_RDONLY : O_WRONLY) != fd)
			exit(SPX_TROUBLE);

	/*
	 * A core would hold the key, and RLIMIT_CORE does not stop one that is piped.
	 * This also bars ptrace, which LeakSanitizer needs.
	 */
#ifndef __SANITIZE_ADDRESS__
	prctl(PR_SET_DUMPABLE, 0);
#endif
	signal(SIGXFSZ, SIG_IGN);
	setlocale(LC_CTYPE, "");
	atexit(finish);
}

static const struct spx_command *find_command(const char *name)
{
	const struct spx_command *c;

	for (c = commands; c < commands + ARRAY_SIZE(commands); c++)
		if (!strcmp(name, c->name))
			return c;
	spx_die("unknown command %s: see spxctl --help", name);
}

static bool asks_for_help(const char *word)
{
	return !strcmp(word, "--help") || !strcmp(word, "-h");
}

int main(int argc, char **argv)
{
	const struct spx_command *c;
	struct spx_args args;

	start();
	if (argc < 2) {
		overview(stderr);
		return SPX_TROUBLE;
	}
	if (asks_for_help(argv[1]) || (argc == 2 && !strcmp(argv[1], "help"))) {
		overview(stdout);
		return SPX_DONE;
	}
	if (!strcmp(argv[1], "--version")) {
		spx_say("spxctl " SPX_VERSION);
		return SPX_DONE;
	}
	if (!strcmp(argv[1], "help")) {
		if (!asks_for_help(argv[2]))
			argv[1] = argv[2];
		argv[2] = "--help";
	}

	c = find_command(argv[1]);
	/* The benchmark has options of its own. */
	if (!c->takes) {
		argv[1] = "spxctl bench";
		return spx_bench_main(argc - 1, argv + 1);
	}
	spx_parse_args(&args, c, argc - 1, argv + 1);
	return c->run(&args);
}
