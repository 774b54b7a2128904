# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

bench-common := $(addprefix tools/bench/, \
	backend-rows.o becker.o bench.o csv.o emulation.o hash-rows.o hashes.o json.o \
	keyring.o lehmann.o machine.o measure.o meter.o modelled.o notes.o plan.o process.o rows.o \
	signature-rows.o table.o trap.o)

# For a program that calls spx_bench_main(): $(call objects,$(bench-objects)).
# A static one cannot load OpenSSL, and takes bench-static-objects instead.
bench-objects := $(bench-common) tools/bench/openssl.o
bench-static-objects := $(bench-common) tools/bench/no-openssl.o

# The modelled column. Each line of the baseline is "NAME": CYCLES.
$(O)/obj/tools/bench/baseline.inc: $(root)/scripts/model/baseline.json
	@mkdir -p $(@D)
	sed -n 's/^ *\(".*"\): *\([0-9.]*\),\?$$/{ \1, \2 },/p' $< >$@
$(O)/obj/tools/bench/modelled.o: $(O)/obj/tools/bench/baseline.inc
$(O)/obj/tools/bench/modelled.o: flags += -I$(O)/obj/tools/bench

programs += spx-bench spx-bench-dynamic
$(O)/spx-bench: $(call objects,tools/bench/main.o $(bench-static-objects)) $(library)
	$(link) $(if $(SANITIZE),,-static)
$(O)/spx-bench-dynamic: $(call objects,tools/bench/main.o $(bench-objects)) $(library)
	$(link) -ldl
