# make              checks the model and each theorem
# make model        checks the model alone
# make assumptions  lists all that Coq took for granted

COQC ?= coqc
COQDEP ?= coqdep
FOLDERS := $(shell grep '^-Q' _CoqProject)
FILES := $(shell grep '\.v$$' _CoqProject)
THEOREMS := $(filter Theorems/%,$(FILES))

.PHONY: all model assumptions clean
.DELETE_ON_ERROR:

all: Pacproof/Model.vo $(THEOREMS:.v=.vo)
	@sed -n 's/^Theorem \(.*\) :$$/\1: accepted by Coq/p' $(THEOREMS) </dev/null

model: $(patsubst %.v,%.vo,$(filter Pacproof/%,$(FILES)))

assumptions: Pacproof/Model.vo $(THEOREMS:.v=.vo)
	@$(COQC) -q -noglob $(FOLDERS) Assumptions.v

# A proof is one deep term, for which Coq needs a large stack.
%.vo: %.v
	@echo "checking $<"
	@ulimit -s hard 2>/dev/null || ulimit -s $$(ulimit -H -s); $(COQC) -q -noglob $(FOLDERS) $<

.depend: _CoqProject $(FILES)
	@$(COQDEP) $(FOLDERS) $(FILES) >$@

clean:
	rm -f .depend $(foreach suffix,.vo .vok .vos,$(patsubst %.v,%$(suffix),$(FILES) Assumptions.v))

include .depend
