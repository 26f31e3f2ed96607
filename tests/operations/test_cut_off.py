"""The operator is told when Telegram cannot reach the webhook."""

import pytest
from prometheus_client import REGISTRY

from tests.operations.replicas import use_mode
from tests.operations.test_watching import HEALTHY, healthz
from tests.operations.waiting import PATIENCE, until
from tests.support.chat import on_sqlite
from tests.support.postgres import free_port
from tests.support.world import ADMIN, jobs_by_hand
from wordgames.jobs import webhook

pytestmark = [on_sqlite, jobs_by_hand]


@pytest.fixture
async def admin(troubled):
    """Of a bot whose PUBLIC_URL leads nowhere. A second admin has never written to it."""
    admin = troubled.player(user_id=ADMIN)
    await admin.say("/start")
    troubled.settings |= {"public_url": f"http://127.0.0.1:{free_port()}", "admin_ids": f"{ADMIN},77"}
    return admin


def alarms(admin):
    return [it.text for it in admin.user.messages if "cannot reach my webhook" in it.text]


async def test_the_admin_the_log_and_a_metric_tell_of_it_while_health_stays(
    troubled, admin, monkeypatch, caplog
):
    monkeypatch.setattr(webhook, "REST_SECONDS", 0.02)
    await use_mode(troubled, "webhook")
    troubled.player().user.send("/start")

    await admin.user.until(lambda: alarms(admin), PATIENCE)
    assert (
        f"Telegram cannot deliver to {troubled.settings['public_url']}/telegram (Cannot connect"
        in caplog.text
    )
    assert REGISTRY.get_sample_value("wordgames_webhook_cut_off") == 1
    assert await healthz(troubled) == HEALTHY


async def test_there_is_one_alarm_for_each_outage_that_lasts(troubled, admin, monkeypatch):
    monkeypatch.setattr(webhook, "REST_SECONDS", 10_000)
    await use_mode(troubled, "webhook")
    arrivals, backend, info = 0, troubled.app.backend, troubled.telegram.webhook.info
    watch = webhook.WebhookWatch(backend, info["url"], lambda: arrivals)

    async def all_is_sent():
        troubled.clock.skip_pause()
        return not await troubled.sql("SELECT 1 FROM outbox")

    async def has_failed():
        return "last_error_date" in info

    async def alarms_after(looks):
        for _ in range(looks):
            await watch.look()
        await until(all_is_sent)
        return len(alarms(admin))

    assert await alarms_after(5) == 0, "nobody has written"
    troubled.player().user.send("/start")
    await until(has_failed)
    assert [await alarms_after(looks) for looks in (2, 1, 5)] == [0, 1, 1]

    for _ in range(5):
        arrivals += 1
        assert await alarms_after(1) == 1, "one update fails, and others arrive"
    await backend.telegram.call("deleteWebhook")
    assert await alarms_after(3) == 2
