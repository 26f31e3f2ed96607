"""Messages that take slow work to make. A view names its job, and the work is done when it is sent."""

from functools import partial

from wordgames.delivery.outgoing.courier import Job
from wordgames.services.coach.coaching import Coaching
from wordgames.storage.machinery.database import Database
from wordgames.views import pictures
from wordgames.views.coach import searches


def slow_views(coaching: Coaching, database: Database) -> dict[str, Job]:
    """Unsent messages outlive a release, so a name stays, and so does what its job is given."""
    return {
        "advice": partial(searches.advice, coaching, database),
        "review": partial(searches.review, coaching),
        "picture": pictures.render,
    }
