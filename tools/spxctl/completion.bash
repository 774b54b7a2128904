# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# shellcheck shell=bash
#
# Completion for spxctl. Commands and options come from the program's own help.
# Where nothing is offered here, bash offers files.

_spxctl() {
	local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} words=''
	local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}

	# bash splits --option=value into three words.
	if [[ $current == = ]]; then
		current=''
	elif [[ $previous == = ]]; then
		previous=${COMP_WORDS[COMP_CWORD - 2]}
	fi

	if ((COMP_CWORD == 1)) || [[ $previous == help && $current != -* ]]; then
		words="$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z-]*\).*/\1/p')"
		words+=' --help --version'
	elif [[ $previous == --prehash ]]; then
		words=$(echo sha{224,256,384,512,512-224,512-256} sha3-{224,256,384,512} shake{128,256})
	elif [[ $previous == --paper ]]; then
		words='lehmann linde becker koelbl banegas'
	elif [[ $previous == @(-[kco]|--key|--cert|--output|--passphrase-file|--ca|--crl|--request) ]]; then
		words=''
	elif [[ $current == -* ]]; then
		words=$("$program" "$command" --help 2>/dev/null |
			sed -n 's/^  *\(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
	elif [[ ($previous == --algorithm || $command == keygen) && $current == sp* ]]; then
		words=$(echo sphincs3{,1}-{sha2,shake,haraka}-{128,192,256}{s,f}-{simple,robust} \
			sphincs256-{chacha12,haraka,simpira,keccak800,sha256})
	elif [[ $previous == --algorithm || $command == keygen ]]; then
		words=$(echo slh-dsa-{sha2,shake}-{128,192,256}{s,f})
	elif [[ $command == add && $current == @* ]]; then
		words='@s @u @us'
	fi
	mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _spxctl spxctl
