"""What Familiada holds of one player beside their matches, for their download and for erasing."""

from collections.abc import Mapping

from parlour import Caller
from parlour.service import Resources
from parlour_familiada.library.packs import Library
from parlour_familiada.surveys.surveys import Surveys


def download(resources: Resources, caller: Caller) -> Mapping[str, object]:
    surveys = resources.part(Surveys)
    return {
        "packs": resources.part(Library).shelf.everything(caller),
        "surveys": surveys.shelf.everything(caller),
        "survey_answers": surveys.forms.by(caller),
    }


def forget(resources: Resources, caller: Caller) -> None:
    surveys = resources.part(Surveys)
    resources.part(Library).shelf.clear(caller)
    surveys.shelf.clear(caller)
    surveys.forms.erase(caller)
