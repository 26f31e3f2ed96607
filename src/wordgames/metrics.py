"""What the bot reports to Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("wordgames_updates", "Updates received, by what became of them", ["outcome"])
# A series that first appears at 1 shows no increase, so an alert would miss the first failure.
for _outcome in ("applied", "repeated", "deferred", "failed", "flood", "ignored"):
    UPDATES.labels(_outcome)
UPDATE_SECONDS = Histogram("wordgames_update_seconds", "Time from receiving an update to its commit")
OUTBOX_SIZE = Gauge("wordgames_outbox_size", "Messages waiting to be sent, in all replicas")
OUTBOX_AGE = Gauge("wordgames_outbox_age_seconds", "Age of the oldest message waiting to be sent")
TELEGRAM_ERRORS = Counter(
    "wordgames_telegram_errors", "Failed Bot API calls; code 0 is no reply", ["method", "code"]
)
WEBHOOK_CUT_OFF = Gauge("wordgames_webhook_cut_off", "1 while Telegram cannot reach the webhook")
GAMES = Counter("wordgames_games", "Games started, won and lost", ["slot", "event"])
STREAMS = Gauge("wordgames_app_streams", "Open Mini Apps that this replica tells of changes")
