SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.announcements (
    id bigint NOT NULL,
    author_id bigint NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    stage text NOT NULL,
    language text,
    audience integer NOT NULL,
    sent integer NOT NULL,
    reached bigint NOT NULL
);
CREATE TABLE public.applied_updates (
    id bigint NOT NULL,
    applied_at timestamp with time zone NOT NULL
);
CREATE TABLE public.awards (
    round_id bigint NOT NULL,
    player_id bigint NOT NULL,
    month date NOT NULL,
    points integer NOT NULL,
    awarded_at timestamp with time zone NOT NULL
);
CREATE TABLE public.bans (
    player_id bigint NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE public.card_changes (
    id bigint NOT NULL,
    group_id bigint NOT NULL,
    day date NOT NULL,
    player_id bigint
);
CREATE SEQUENCE public.card_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.card_changes_id_seq OWNED BY public.card_changes.id;
CREATE TABLE public.census (
    taken_at timestamp with time zone NOT NULL,
    figures json NOT NULL
);
CREATE TABLE public.challenges (
    token text NOT NULL,
    author_id bigint NOT NULL,
    word text NOT NULL,
    language text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.chats (
    id bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE public.counters (
    period text NOT NULL,
    start date NOT NULL,
    name text NOT NULL,
    shard integer NOT NULL,
    amount bigint NOT NULL
);
CREATE TABLE public.daily_attempts (
    day date NOT NULL,
    player_id bigint NOT NULL
);
CREATE TABLE public.daily_puzzles (
    language text NOT NULL,
    day date NOT NULL,
    kind text NOT NULL,
    state json NOT NULL,
    number integer NOT NULL
);
CREATE TABLE public.daily_results (
    day date NOT NULL,
    language text NOT NULL,
    won boolean NOT NULL,
    effort integer NOT NULL,
    shard integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.feedback (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    about text NOT NULL,
    subject text NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    closed boolean NOT NULL
);
CREATE TABLE public.first_visits (
    player_id bigint NOT NULL,
    day date NOT NULL
);
CREATE TABLE public.group_awards (
    round_id bigint NOT NULL,
    prize integer NOT NULL,
    group_id bigint NOT NULL,
    player_id bigint NOT NULL,
    month date NOT NULL,
    points integer NOT NULL,
    awarded_at timestamp with time zone NOT NULL
);
CREATE TABLE public.group_members (
    group_id bigint NOT NULL,
    player_id bigint NOT NULL,
    name text NOT NULL,
    on_card boolean NOT NULL,
    tap json
);
CREATE TABLE public.group_rounds (
    id bigint NOT NULL,
    group_id bigint NOT NULL,
    topic bigint NOT NULL,
    kind text NOT NULL,
    language text NOT NULL,
    state json NOT NULL,
    seats json NOT NULL,
    asked json,
    started_at timestamp with time zone NOT NULL,
    moved_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE public.groups (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    language text NOT NULL,
    plain_words boolean NOT NULL,
    greeted_at timestamp with time zone,
    post_hour integer,
    post_topic bigint,
    post_at timestamp with time zone,
    posted_on date
);
CREATE TABLE public.jobs (
    name text NOT NULL,
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.leagues (
    id bigint NOT NULL,
    name text NOT NULL,
    token text NOT NULL
);
CREATE TABLE public.members (
    id bigint NOT NULL,
    league_id bigint NOT NULL,
    player_id bigint NOT NULL
);
CREATE SEQUENCE public.members_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.members_id_seq OWNED BY public.members.id;
CREATE TABLE public.name_keys (
    player_id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.opt_outs (
    player_id bigint NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    lane integer NOT NULL,
    subject text,
    payload json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    failures integer NOT NULL,
    topic bigint,
    message_id bigint,
    holder bigint,
    attachment bytea,
    timed_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.players (
    id bigint NOT NULL,
    name text NOT NULL,
    language text NOT NULL,
    seen_on date NOT NULL,
    strict boolean NOT NULL,
    high_contrast boolean NOT NULL,
    anonymous boolean NOT NULL,
    unlisted boolean NOT NULL,
    focus text,
    prompt text,
    solving json,
    remind_at timestamp with time zone,
    reminded_on date,
    tap json,
    question json,
    invited_to text,
    zone text,
    remind_time time without time zone,
    reminder_offered_on date
);
CREATE TABLE public.posts (
    chat_id bigint NOT NULL,
    subject text NOT NULL,
    message_id bigint NOT NULL,
    posted_at timestamp with time zone NOT NULL
);
CREATE TABLE public.reservations (
    chat_id bigint NOT NULL,
    holder bigint NOT NULL,
    until timestamp with time zone NOT NULL
);
CREATE TABLE public.returns (
    days integer NOT NULL,
    joined_on date NOT NULL,
    shard integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.rounds (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    slot text NOT NULL,
    kind text NOT NULL,
    language text NOT NULL,
    state json NOT NULL,
    day date,
    challenge text,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    size integer NOT NULL,
    answer text,
    won boolean,
    effort integer,
    moved_at timestamp with time zone,
    told text
);
CREATE TABLE public.score_counts (
    month date NOT NULL,
    daily boolean NOT NULL,
    points integer NOT NULL,
    shard integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.scores (
    player_id bigint NOT NULL,
    month date NOT NULL,
    points integer NOT NULL,
    reached_at timestamp with time zone NOT NULL,
    daily_points integer DEFAULT 0 NOT NULL,
    daily_reached_at timestamp with time zone
);
CREATE TABLE public.suggestions (
    player_id bigint NOT NULL,
    language text NOT NULL,
    word text NOT NULL
);
CREATE TABLE public.unreachable (
    chat_id bigint NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE public.used_challenges (
    token text NOT NULL,
    mark text NOT NULL
);
CREATE TABLE public.waiting_updates (
    id bigint NOT NULL,
    update_id bigint NOT NULL,
    body text NOT NULL,
    arrived_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.waiting_updates_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.waiting_updates_id_seq OWNED BY public.waiting_updates.id;
CREATE TABLE public.wanted_words (
    language text NOT NULL,
    word text NOT NULL,
    players integer NOT NULL,
    verdict text NOT NULL
);
CREATE TABLE public.word_rules (
    language text NOT NULL,
    word text NOT NULL,
    allowed boolean NOT NULL,
    blocked boolean NOT NULL
);
ALTER TABLE ONLY public.card_changes ALTER COLUMN id SET DEFAULT nextval('public.card_changes_id_seq'::regclass);
ALTER TABLE ONLY public.members ALTER COLUMN id SET DEFAULT nextval('public.members_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.waiting_updates ALTER COLUMN id SET DEFAULT nextval('public.waiting_updates_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0005');
INSERT INTO public.applied_updates VALUES (330274881, '2026-12-23 12:00:01.304311+00');
INSERT INTO public.applied_updates VALUES (330274882, '2026-12-23 12:00:02.531635+00');
INSERT INTO public.applied_updates VALUES (330274883, '2026-12-23 12:00:04.386732+00');
INSERT INTO public.applied_updates VALUES (330274884, '2026-12-23 12:00:05.435674+00');
INSERT INTO public.applied_updates VALUES (330274885, '2026-12-23 12:00:06.466707+00');
INSERT INTO public.applied_updates VALUES (330274886, '2026-12-23 12:00:07.489194+00');
INSERT INTO public.applied_updates VALUES (330274887, '2026-12-23 12:00:08.542479+00');
INSERT INTO public.applied_updates VALUES (330274888, '2026-12-24 12:00:01.027948+00');
INSERT INTO public.applied_updates VALUES (330274889, '2026-12-24 12:00:02.063254+00');
INSERT INTO public.applied_updates VALUES (330274890, '2026-12-24 12:00:03.084034+00');
INSERT INTO public.applied_updates VALUES (330274891, '2026-12-24 12:00:04.098659+00');
INSERT INTO public.applied_updates VALUES (330274892, '2026-12-24 12:00:05.11222+00');
INSERT INTO public.applied_updates VALUES (330274893, '2026-12-24 12:00:06.130583+00');
INSERT INTO public.applied_updates VALUES (330274894, '2026-12-24 12:00:07.164788+00');
INSERT INTO public.applied_updates VALUES (330274895, '2026-12-24 12:00:08.381601+00');
INSERT INTO public.applied_updates VALUES (330274896, '2026-12-24 12:00:09.4172+00');
INSERT INTO public.applied_updates VALUES (330274897, '2026-12-24 12:00:10.454788+00');
INSERT INTO public.applied_updates VALUES (330274898, '2026-12-24 12:00:11.473899+00');
INSERT INTO public.applied_updates VALUES (330274899, '2026-12-24 12:00:12.506067+00');
INSERT INTO public.applied_updates VALUES (330274900, '2026-12-24 12:00:13.57013+00');
INSERT INTO public.applied_updates VALUES (330274901, '2026-12-24 12:00:14.618173+00');
INSERT INTO public.applied_updates VALUES (330274902, '2026-12-24 12:00:15.773534+00');
INSERT INTO public.applied_updates VALUES (330274903, '2026-12-24 12:00:16.838647+00');
INSERT INTO public.applied_updates VALUES (330274904, '2026-12-24 12:00:17.863653+00');
INSERT INTO public.applied_updates VALUES (330274905, '2026-12-25 12:00:01.005138+00');
INSERT INTO public.applied_updates VALUES (330274906, '2026-12-25 12:00:02.04528+00');
INSERT INTO public.applied_updates VALUES (330274907, '2026-12-25 12:00:03.105956+00');
INSERT INTO public.applied_updates VALUES (330274908, '2026-12-25 12:00:04.149534+00');
INSERT INTO public.applied_updates VALUES (330274909, '2026-12-25 12:00:05.174259+00');
INSERT INTO public.applied_updates VALUES (330274910, '2026-12-25 12:00:06.222912+00');
INSERT INTO public.applied_updates VALUES (330274911, '2026-12-25 12:00:07.276652+00');
INSERT INTO public.applied_updates VALUES (330274912, '2026-12-25 12:00:08.313314+00');
INSERT INTO public.applied_updates VALUES (330274913, '2026-12-25 12:00:09.350229+00');
INSERT INTO public.applied_updates VALUES (330274914, '2026-12-25 12:00:10.466911+00');
INSERT INTO public.applied_updates VALUES (330274915, '2026-12-25 12:00:11.496483+00');
INSERT INTO public.applied_updates VALUES (330274916, '2026-12-25 12:00:12.525367+00');
INSERT INTO public.applied_updates VALUES (330274917, '2026-12-25 12:00:13.680517+00');
INSERT INTO public.applied_updates VALUES (330274918, '2026-12-25 12:00:14.706856+00');
INSERT INTO public.applied_updates VALUES (330274919, '2026-12-25 12:00:15.728563+00');
INSERT INTO public.applied_updates VALUES (330274920, '2026-12-25 12:00:16.746728+00');
INSERT INTO public.applied_updates VALUES (330274921, '2026-12-25 12:00:17.803757+00');
INSERT INTO public.applied_updates VALUES (330274922, '2026-12-25 12:00:18.831193+00');
INSERT INTO public.applied_updates VALUES (330274923, '2026-12-25 12:00:19.854962+00');
INSERT INTO public.applied_updates VALUES (330274924, '2026-12-25 12:00:20.877695+00');
INSERT INTO public.applied_updates VALUES (330274925, '2026-12-25 12:00:21.893865+00');
INSERT INTO public.applied_updates VALUES (330274926, '2026-12-25 12:00:23.036919+00');
INSERT INTO public.applied_updates VALUES (330274927, '2026-12-25 12:00:24.053471+00');
INSERT INTO public.applied_updates VALUES (330274928, '2026-12-25 12:00:25.070321+00');
INSERT INTO public.applied_updates VALUES (330274929, '2026-12-25 12:00:26.213349+00');
INSERT INTO public.applied_updates VALUES (330274930, '2026-12-25 12:00:27.323966+00');
INSERT INTO public.applied_updates VALUES (330274931, '2026-12-25 12:00:28.45775+00');
INSERT INTO public.applied_updates VALUES (330274932, '2026-12-25 12:00:29.538069+00');
INSERT INTO public.applied_updates VALUES (330274933, '2026-12-25 12:00:30.616373+00');
INSERT INTO public.applied_updates VALUES (330274934, '2026-12-25 12:00:31.677453+00');
INSERT INTO public.applied_updates VALUES (330274935, '2026-12-25 12:00:32.766467+00');
INSERT INTO public.applied_updates VALUES (330274936, '2026-12-25 12:00:33.807014+00');
INSERT INTO public.applied_updates VALUES (330274937, '2026-12-25 12:00:34.87203+00');
INSERT INTO public.applied_updates VALUES (330274938, '2026-12-25 12:00:35.908192+00');
INSERT INTO public.applied_updates VALUES (330274939, '2026-12-25 12:00:36.972796+00');
INSERT INTO public.applied_updates VALUES (330274940, '2026-12-25 12:00:38.010616+00');
INSERT INTO public.applied_updates VALUES (330274941, '2026-12-25 12:00:39.070442+00');
INSERT INTO public.applied_updates VALUES (330274942, '2026-12-25 12:00:40.102518+00');
INSERT INTO public.applied_updates VALUES (330274943, '2026-12-25 12:00:41.139125+00');
INSERT INTO public.applied_updates VALUES (330274944, '2026-12-25 12:00:42.562131+00');
INSERT INTO public.applied_updates VALUES (330274945, '2026-12-25 12:00:43.596329+00');
INSERT INTO public.applied_updates VALUES (330274946, '2026-12-25 12:00:44.744558+00');
INSERT INTO public.applied_updates VALUES (330274947, '2026-12-25 12:00:45.802928+00');
INSERT INTO public.applied_updates VALUES (330274948, '2026-12-25 12:00:46.8559+00');
INSERT INTO public.applied_updates VALUES (330274949, '2026-12-25 12:00:47.940038+00');
INSERT INTO public.applied_updates VALUES (330274950, '2026-12-25 12:00:49.010707+00');
INSERT INTO public.applied_updates VALUES (330274951, '2026-12-25 12:00:50.047007+00');
INSERT INTO public.applied_updates VALUES (330274952, '2026-12-25 12:00:51.104622+00');
INSERT INTO public.applied_updates VALUES (330274953, '2026-12-25 12:00:52.138108+00');
INSERT INTO public.applied_updates VALUES (330274954, '2026-12-25 12:00:53.170923+00');
INSERT INTO public.applied_updates VALUES (330274955, '2026-12-25 12:00:54.184108+00');
INSERT INTO public.applied_updates VALUES (330274956, '2026-12-25 12:00:55.200597+00');
INSERT INTO public.applied_updates VALUES (330274957, '2026-12-25 12:00:56.218875+00');
INSERT INTO public.applied_updates VALUES (330274958, '2026-12-25 12:00:57.260178+00');
INSERT INTO public.applied_updates VALUES (330274959, '2026-12-25 12:00:58.289465+00');
INSERT INTO public.applied_updates VALUES (330274960, '2026-12-25 12:00:59.311094+00');
INSERT INTO public.applied_updates VALUES (330274961, '2026-12-25 12:01:00.348639+00');
INSERT INTO public.applied_updates VALUES (330274962, '2026-12-25 12:01:01.376416+00');
INSERT INTO public.applied_updates VALUES (330274963, '2026-12-25 12:01:02.391712+00');
INSERT INTO public.applied_updates VALUES (330274964, '2026-12-25 12:01:03.441947+00');
INSERT INTO public.applied_updates VALUES (330274965, '2026-12-25 12:01:04.519086+00');
INSERT INTO public.applied_updates VALUES (330274966, '2026-12-25 12:01:05.619102+00');
INSERT INTO public.applied_updates VALUES (330274967, '2026-12-25 12:01:06.687777+00');
INSERT INTO public.applied_updates VALUES (330274968, '2026-12-25 12:01:07.708962+00');
INSERT INTO public.applied_updates VALUES (330274969, '2026-12-25 12:01:08.787654+00');
INSERT INTO public.applied_updates VALUES (330274970, '2026-12-25 12:01:09.877949+00');
INSERT INTO public.applied_updates VALUES (330274971, '2026-12-25 12:01:10.925952+00');
INSERT INTO public.applied_updates VALUES (330274972, '2026-12-25 12:01:11.965843+00');
INSERT INTO public.applied_updates VALUES (330274973, '2026-12-25 12:01:13.008085+00');
INSERT INTO public.awards VALUES (448069023595105, 1, '2026-12-01', 75, '2026-12-23 12:00:02.498884+00');
INSERT INTO public.awards VALUES (4035616335188394, 2, '2026-12-01', 75, '2026-12-23 12:00:05.426341+00');
INSERT INTO public.awards VALUES (958752071575986, 1, '2026-12-01', 75, '2026-12-24 12:00:07.156267+00');
INSERT INTO public.awards VALUES (4055134522027240, 2, '2026-12-01', 75, '2026-12-24 12:00:14.610284+00');
INSERT INTO public.awards VALUES (81685871721241, 1, '2026-12-01', 10, '2026-12-25 12:00:02.042958+00');
INSERT INTO public.awards VALUES (1048605459364692, 1, '2026-12-01', 10, '2026-12-25 12:00:09.346668+00');
INSERT INTO public.awards VALUES (3855551081599754, 2, '2026-12-01', 10, '2026-12-25 12:00:14.704293+00');
INSERT INTO public.awards VALUES (2326192704129202, 2, '2026-12-01', 10, '2026-12-25 12:00:21.891667+00');
INSERT INTO public.bans VALUES (2, '2026-12-25 12:00:44.661361+00');
INSERT INTO public.census VALUES ('2026-12-23 12:00:01.205149+00', '{"players":0,"active_today":0,"active_in_7_days":0,"active_in_30_days":0,"reminders":0,"blocked":0,"groups":0,"leagues":0,"audience":{}}');
INSERT INTO public.challenges VALUES ('41d8d2b153d053d378d16317', 3, 'plant', 'en', '2026-12-25 12:00:26.197587+00');
INSERT INTO public.chats VALUES (3, 685113020195254);
INSERT INTO public.chats VALUES (2, 3960486886377095);
INSERT INTO public.chats VALUES (1, 1285969624076646);
INSERT INTO public.chats VALUES (-1004000000001, 3684585261510426);
INSERT INTO public.chats VALUES (12, 1083385308004966);
INSERT INTO public.chats VALUES (900, 3748077268510397);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'active', 1, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'game:daily', 1, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'new', 1, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'active', 1, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'new', 1, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'active', 1, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'new', 1, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'active', 1, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'new', 1, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'active', 2, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'game:daily', 2, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'new', 2, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'active', 2, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'new', 2, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'active', 2, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'new', 2, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'active', 2, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'new', 2, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'active', 3, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'game:daily', 3, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-23', 'new', 3, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'active', 3, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'new', 3, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'active', 3, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'new', 3, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'active', 3, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'new', 3, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-24', 'active', 1, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-24', 'game:daily', 1, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:group', 15, 2);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:group', 15, 2);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:group', 15, 2);
INSERT INTO public.counters VALUES ('day', '2026-12-24', 'active', 2, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-24', 'game:daily', 2, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:daily', 2, 2);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:daily', 2, 2);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:daily', 2, 2);
INSERT INTO public.counters VALUES ('day', '2026-12-24', 'active', 3, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-24', 'game:daily', 3, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:daily', 3, 2);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:daily', 3, 2);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:daily', 3, 2);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'active', 1, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:group', 15, 2);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'active', 12, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:archive', 12, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'new', 12, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'active', 12, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:archive', 12, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'new', 12, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'active', 12, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'active', 2, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:wordle', 2, 2);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:wordle', 2, 2);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:wordle', 2, 2);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:wordle', 2, 2);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:fillword', 2, 2);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:fillword', 2, 2);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:fillword', 2, 2);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:fillword', 2, 2);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'active', 3, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:challenge', 2, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:challenge', 2, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:challenge', 2, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:challenge', 2, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'active', 4, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'new', 4, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'active', 4, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'new', 4, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'active', 4, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'new', 4, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'active', 4, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'new', 4, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:challenge', 1, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:challenge', 1, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:challenge', 1, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:challenge', 1, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:daily', 1, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:daily', 1, 3);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:daily', 1, 3);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:daily', 1, 3);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:wordle', 1, 3);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:wordle', 1, 3);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:wordle', 1, 3);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:wordle', 1, 3);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:fillword', 1, 3);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:fillword', 1, 3);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:fillword', 1, 3);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:fillword', 1, 3);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:archive', 12, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'new', 12, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'active', 12, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:archive', 12, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'new', 12, 1);
INSERT INTO public.daily_attempts VALUES ('2026-12-23', 1);
INSERT INTO public.daily_attempts VALUES ('2026-12-23', 2);
INSERT INTO public.daily_attempts VALUES ('2026-12-23', 3);
INSERT INTO public.daily_attempts VALUES ('2026-12-24', 1);
INSERT INTO public.daily_attempts VALUES ('2026-12-24', 2);
INSERT INTO public.daily_attempts VALUES ('2026-12-24', 3);
INSERT INTO public.daily_attempts VALUES ('2026-12-25', 1);
INSERT INTO public.daily_puzzles VALUES ('en', '2026-12-23', 'wordle', '{"answer":"clerk","guesses":[],"strict":false}', 1);
INSERT INTO public.daily_puzzles VALUES ('ru', '2026-12-23', 'wordle', '{"answer":"вирус","guesses":[],"strict":false}', 1);
INSERT INTO public.daily_puzzles VALUES ('en', '2026-12-24', 'fillword', '{"letters":"leraeulylcsloweambertuegdvavennelora","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[16,15,21,27,28],[17,11,5,4],[32,26,25,31,30,24,18,19],[33,34,35,29,23,22]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":"Colors"}', 1);
INSERT INTO public.daily_puzzles VALUES ('ru', '2026-12-24', 'fillword', '{"letters":"шаьлкоифожиньалабглредраеобсцетирзан","paths":[[13,7,6,0,1],[14,8,9,15],[16,10,11,5,4,3,2],[17,23,22,21,20,19,25,26],[27,28,29,35,34],[33,32,31,30,24,18,12]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":"В театре"}', 1);
INSERT INTO public.daily_puzzles VALUES ('en', '2026-12-25', 'wordle', '{"answer":"grove","guesses":[],"strict":false}', 2);
INSERT INTO public.daily_puzzles VALUES ('en', '2026-12-19', 'wordle', '{"answer":"watch","guesses":[],"strict":false}', 3);
INSERT INTO public.daily_results VALUES ('2026-12-23', 'en', true, 1, 1, 1);
INSERT INTO public.daily_results VALUES ('2026-12-23', 'ru', true, 1, 2, 1);
INSERT INTO public.daily_results VALUES ('2026-12-23', 'en', false, 0, 3, 1);
INSERT INTO public.daily_results VALUES ('2026-12-24', 'en', true, 0, 1, 1);
INSERT INTO public.daily_results VALUES ('2026-12-24', 'ru', true, 0, 2, 1);
INSERT INTO public.daily_results VALUES ('2026-12-24', 'en', false, 0, 3, 1);
INSERT INTO public.feedback VALUES (2356362786204497, 12, 'anything', '', 'A stored letter', '2026-12-25 12:01:11.93734+00', false);
INSERT INTO public.first_visits VALUES (1, '2026-12-23');
INSERT INTO public.first_visits VALUES (2, '2026-12-23');
INSERT INTO public.first_visits VALUES (3, '2026-12-23');
INSERT INTO public.first_visits VALUES (900, '2026-12-25');
INSERT INTO public.first_visits VALUES (12, '2026-12-25');
INSERT INTO public.group_awards VALUES (2052307953901012, 0, -1004000000001, 12, '2026-12-01', 25, '2026-12-25 12:01:04.511596+00');
INSERT INTO public.group_members VALUES (-1004000000001, 12, 'Friend 12', false, NULL);
INSERT INTO public.group_members VALUES (-1004000000001, 11, 'Friend 11', true, '{"button":"gc:1:739975","at":1798200066.687704,"changed_screen":false,"toast":"You have joined! Your Daily results will show in this group."}');
INSERT INTO public.group_rounds VALUES (2052307953901012, -1004000000001, 0, 'wordle', 'en', '{"answer":"plant","guesses":["plant"],"strict":false,"authors":[1]}', '[]', NULL, '2026-12-25 12:01:03.407084+00', '2026-12-25 12:01:04.511596+00', '2026-12-25 12:01:04.511596+00');
INSERT INTO public.group_rounds VALUES (3774898576850738, -1004000000001, 0, 'wordle', 'en', '{"answer":"melon","guesses":["crane"],"strict":false,"authors":[0]}', '[[11,"Friend 11"]]', NULL, '2026-12-25 12:01:07.704987+00', '2026-12-25 12:01:08.779888+00', NULL);
INSERT INTO public.groups VALUES (-1004000000001, -1004000000001, 'en', true, NULL, 7, NULL, '2026-12-26 07:00:00+00', NULL);
INSERT INTO public.jobs VALUES ('census', '2026-12-23 12:01:01.149912+00');
INSERT INTO public.leagues VALUES (4045036717360310, 'Old league', '041e7cb47989799af1a34fed');
INSERT INTO public.members VALUES (1, 4045036717360310, 3);
INSERT INTO public.members VALUES (2, 4045036717360310, 1);
INSERT INTO public.name_keys VALUES (1, '1');
INSERT INTO public.name_keys VALUES (1, 'player 1');
INSERT INTO public.name_keys VALUES (2, '2');
INSERT INTO public.name_keys VALUES (2, 'игрок 2');
INSERT INTO public.name_keys VALUES (3, '3');
INSERT INTO public.name_keys VALUES (3, 'player 3');
INSERT INTO public.name_keys VALUES (900, 'player');
INSERT INTO public.name_keys VALUES (12, 'friend 12');
INSERT INTO public.name_keys VALUES (12, '12');
INSERT INTO public.outbox VALUES (104, 1, 0, NULL, '{"text":"An unsent reply"}', '2026-12-25 12:01:13.148933+00', '2026-12-25 12:01:13.148933+00', 0, NULL, NULL, NULL, NULL, '2026-12-25 12:01:13.148933+00');
INSERT INTO public.outbox VALUES (105, 1, 0, NULL, '{"job":{"name":"review","language":"en","high_contrast":false,"round":1807948874246859,"words":"en","game":{"answer":"tang","guesses":[],"strict":false},"challenge":false,"timed_out":false}}', '2026-12-25 12:01:13.148933+00', '2026-12-25 12:01:13.148933+00', 0, NULL, NULL, NULL, NULL, '2026-12-25 12:01:13.148933+00');
INSERT INTO public.players VALUES (1, 'Player 1', 'en', '2026-12-25', false, false, false, false, 'fillword', NULL, NULL, NULL, NULL, '{"button":"c:1031713420008474:17","at":1798200062.391685,"changed_screen":false,"toast":"R E"}', NULL, NULL, NULL, NULL, '2026-12-23');
INSERT INTO public.players VALUES (12, 'Friend 12', 'en', '2026-12-25', false, false, false, false, 'archive', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES (3, 'Player 3', 'en', '2026-12-25', true, true, true, false, 'daily', 'solve', '{"language":"en","length":5,"rows":[["crane",[0,0,0,0,0]]],"draft":["sloth",[0,0,0,0,0]],"step":793624048,"fixing":null,"refused":[]}', '2026-12-25 18:00:00+00', NULL, '{"button":"s:done:427904746:crane:0","at":1798200043.596284,"changed_screen":true,"toast":""}', NULL, 'solve', '+00:00', '18:00:00', '2026-12-23');
INSERT INTO public.players VALUES (900, 'Player', 'en', '2026-12-25', false, false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES (2, 'Игрок 2', 'ru', '2026-12-25', false, false, false, true, 'challenge', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-23');
INSERT INTO public.posts VALUES (1, 'round:448069023595105', 1798542823, '2026-12-23 12:00:03.298515+00');
INSERT INTO public.posts VALUES (2, 'round:4035616335188394', 1798542823, '2026-12-23 12:00:05.452832+00');
INSERT INTO public.posts VALUES (3, 'round:1731228268318272', 1798542824, '2026-12-23 12:00:08.582582+00');
INSERT INTO public.posts VALUES (1, 'round:958752071575986', 1798542835, '2026-12-24 12:00:06.145334+00');
INSERT INTO public.posts VALUES (2, 'round:4055134522027240', 1798542835, '2026-12-24 12:00:13.590286+00');
INSERT INTO public.posts VALUES (3, 'round:257284484294275', 1798542826, '2026-12-24 12:00:15.809385+00');
INSERT INTO public.posts VALUES (1, 'round:81685871721241', 1798542841, '2026-12-25 12:00:02.092068+00');
INSERT INTO public.posts VALUES (1, 'round:1807948874246859', 1798542846, '2026-12-25 12:00:05.206734+00');
INSERT INTO public.posts VALUES (1, 'round:1048605459364692', 1798542852, '2026-12-25 12:00:08.329233+00');
INSERT INTO public.posts VALUES (1, 'round:3709331742696974', 1798542856, '2026-12-25 12:00:10.479755+00');
INSERT INTO public.posts VALUES (2, 'round:3855551081599754', 1798542841, '2026-12-25 12:00:14.717814+00');
INSERT INTO public.posts VALUES (2, 'round:2664100395270424', 1798542846, '2026-12-25 12:00:17.813989+00');
INSERT INTO public.posts VALUES (2, 'round:2326192704129202', 1798542852, '2026-12-25 12:00:20.882776+00');
INSERT INTO public.posts VALUES (2, 'round:131333937919103', 1798542856, '2026-12-25 12:00:23.045457+00');
INSERT INTO public.posts VALUES (2, 'round:4358637769333940', 1798542863, '2026-12-25 12:00:28.50677+00');
INSERT INTO public.posts VALUES (1, 'round:938341794232621', 1798542866, '2026-12-25 12:00:46.871401+00');
INSERT INTO public.posts VALUES (1, 'round:656015828991238', 1798542870, '2026-12-25 12:00:49.022781+00');
INSERT INTO public.posts VALUES (1, 'round:57871073276982', 1798542874, '2026-12-25 12:00:51.118067+00');
INSERT INTO public.posts VALUES (1, 'round:1031713420008474', 1798542880, '2026-12-25 12:00:55.207818+00');
INSERT INTO public.posts VALUES (-1004000000001, 'round:2052307953901012', 1798542829, '2026-12-25 12:01:04.573578+00');
INSERT INTO public.posts VALUES (-1004000000001, 'card:2026-12-25', 1798542831, '2026-12-25 12:01:05.633765+00');
INSERT INTO public.posts VALUES (-1004000000001, 'round:3774898576850738', 1798542835, '2026-12-25 12:01:08.833571+00');
INSERT INTO public.posts VALUES (12, 'round:2654670172590421', 1798542829, '2026-12-25 12:01:10.931757+00');
INSERT INTO public.returns VALUES (1, '2026-12-23', 1, 1);
INSERT INTO public.returns VALUES (1, '2026-12-23', 2, 1);
INSERT INTO public.returns VALUES (1, '2026-12-23', 3, 1);
INSERT INTO public.rounds VALUES (448069023595105, 1, 'daily', 'wordle', 'en', '{"answer":"clerk","guesses":["clerk"],"strict":false}', '2026-12-23', NULL, '2026-12-23 12:00:01.051555+00', '2026-12-23 12:00:02.498884+00', 5, 'clerk', true, 1, '2026-12-23 12:00:02.498884+00', NULL);
INSERT INTO public.rounds VALUES (4035616335188394, 2, 'daily', 'wordle', 'ru', '{"answer":"вирус","guesses":["вирус"],"strict":false}', '2026-12-23', NULL, '2026-12-23 12:00:04.358346+00', '2026-12-23 12:00:05.426341+00', 5, 'вирус', true, 1, '2026-12-23 12:00:05.426341+00', NULL);
INSERT INTO public.rounds VALUES (1731228268318272, 3, 'daily', 'wordle', 'en', '{"answer":"clerk","guesses":[],"strict":false}', '2026-12-23', NULL, '2026-12-23 12:00:06.457345+00', '2026-12-23 12:00:08.529208+00', 5, 'clerk', false, 0, '2026-12-23 12:00:08.529208+00', NULL);
INSERT INTO public.rounds VALUES (257284484294275, 3, 'daily', 'fillword', 'en', '{"letters":"leraeulylcsloweambertuegdvavennelora","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[16,15,21,27,28],[17,11,5,4],[32,26,25,31,30,24,18,19],[33,34,35,29,23,22]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":"Colors"}', '2026-12-24', NULL, '2026-12-24 12:00:15.763748+00', '2026-12-24 12:00:17.850069+00', 6, 'Colors', false, 0, '2026-12-24 12:00:17.850069+00', NULL);
INSERT INTO public.rounds VALUES (81685871721241, 1, 'wordle', 'wordle', 'en', '{"answer":"joke","guesses":["joke"],"strict":false}', NULL, NULL, '2026-12-25 12:00:01.000975+00', '2026-12-25 12:00:02.042958+00', 4, 'joke', true, 1, '2026-12-25 12:00:02.042958+00', NULL);
INSERT INTO public.rounds VALUES (1807948874246859, 1, 'wordle', 'wordle', 'en', '{"answer":"tang","guesses":[],"strict":false}', NULL, NULL, '2026-12-25 12:00:03.101935+00', '2026-12-25 12:00:05.171133+00', 4, 'tang', false, 0, '2026-12-25 12:00:05.171133+00', NULL);
INSERT INTO public.rounds VALUES (958752071575986, 1, 'daily', 'fillword', 'en', '{"letters":"leraeulylcsloweambertuegdvavennelora","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[16,15,21,27,28],[17,11,5,4],[32,26,25,31,30,24,18,19],[33,34,35,29,23,22]],"found":[[17,11,5,4],[16,15,21,27,28],[33,34,35,29,23,22],[7,1,0,6,12,13],[10,9,3,2,8,14,20],[32,26,25,31,30,24,18,19]],"extras":[],"hinted":[],"selection":[],"theme":"Colors"}', '2026-12-24', NULL, '2026-12-24 12:00:01.000791+00', '2026-12-24 12:00:07.156267+00', 6, 'Colors', true, 0, '2026-12-24 12:00:07.156267+00', NULL);
INSERT INTO public.rounds VALUES (938341794232621, 1, 'challenge', 'wordle', 'en', '{"answer":"plant","guesses":["aback"],"strict":false}', NULL, '41d8d2b153d053d378d16317', '2026-12-25 12:00:45.778125+00', NULL, 5, 'plant', NULL, NULL, '2026-12-25 12:00:46.850557+00', NULL);
INSERT INTO public.rounds VALUES (1048605459364692, 1, 'fillword', 'fillword', 'en', '{"letters":"awrolkkcntepoegi","paths":[[1,0,4,5],[2,3,7,6,10,9],[11,15,14,13,12,8]],"found":[[1,0,4,5],[11,15,14,13,12,8],[2,3,7,6,10,9]],"extras":[],"hinted":[],"selection":[],"theme":null}', NULL, NULL, '2026-12-25 12:00:06.214771+00', '2026-12-25 12:00:09.346668+00', 4, NULL, true, 0, '2026-12-25 12:00:09.346668+00', NULL);
INSERT INTO public.rounds VALUES (4055134522027240, 2, 'daily', 'fillword', 'ru', '{"letters":"шаьлкоифожиньалабглредраеобсцетирзан","paths":[[13,7,6,0,1],[14,8,9,15],[16,10,11,5,4,3,2],[17,23,22,21,20,19,25,26],[27,28,29,35,34],[33,32,31,30,24,18,12]],"found":[[14,8,9,15],[27,28,29,35,34],[13,7,6,0,1],[33,32,31,30,24,18,12],[16,10,11,5,4,3,2],[17,23,22,21,20,19,25,26]],"extras":[],"hinted":[],"selection":[],"theme":"В театре"}', '2026-12-24', NULL, '2026-12-24 12:00:08.358683+00', '2026-12-24 12:00:14.610284+00', 6, 'В театре', true, 0, '2026-12-24 12:00:14.610284+00', NULL);
INSERT INTO public.rounds VALUES (3709331742696974, 1, 'fillword', 'fillword', 'en', '{"letters":"uxealneueoutdbmn","paths":[[3,7,11,10,14,15],[12,8,4,0,1,2],[13,9,5,6]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":null}', NULL, NULL, '2026-12-25 12:00:10.460079+00', '2026-12-25 12:00:12.517308+00', 4, NULL, false, 0, '2026-12-25 12:00:12.517308+00', NULL);
INSERT INTO public.rounds VALUES (3855551081599754, 2, 'wordle', 'wordle', 'ru', '{"answer":"факс","guesses":["факс"],"strict":false}', NULL, NULL, '2026-12-25 12:00:13.671172+00', '2026-12-25 12:00:14.704293+00', 4, 'факс', true, 1, '2026-12-25 12:00:14.704293+00', NULL);
INSERT INTO public.rounds VALUES (2664100395270424, 2, 'wordle', 'wordle', 'ru', '{"answer":"гель","guesses":[],"strict":false}', NULL, NULL, '2026-12-25 12:00:15.724605+00', '2026-12-25 12:00:17.795614+00', 4, 'гель', false, 0, '2026-12-25 12:00:17.795614+00', NULL);
INSERT INTO public.rounds VALUES (656015828991238, 1, 'daily', 'wordle', 'en', '{"answer":"grove","guesses":["aback"],"strict":false}', '2026-12-25', NULL, '2026-12-25 12:00:47.912595+00', NULL, 5, 'grove', NULL, NULL, '2026-12-25 12:00:49.007519+00', NULL);
INSERT INTO public.rounds VALUES (2326192704129202, 2, 'fillword', 'fillword', 'ru', '{"letters":"абланяитккасазяв","paths":[[1,0,4,8,12],[7,3,2,6,5],[11,15,14,13,9,10]],"found":[[1,0,4,8,12],[7,3,2,6,5],[11,15,14,13,9,10]],"extras":[],"hinted":[],"selection":[],"theme":null}', NULL, NULL, '2026-12-25 12:00:18.82448+00', '2026-12-25 12:00:21.891667+00', 4, NULL, true, 0, '2026-12-25 12:00:21.891667+00', NULL);
INSERT INTO public.rounds VALUES (131333937919103, 2, 'fillword', 'fillword', 'ru', '{"letters":"крбргитоалинаккя","paths":[[0,1,5,6,10,14],[2,3,7,11,15],[4,8,9,13,12]],"found":[],"extras":[],"hinted":[],"selection":[],"theme":null}', NULL, NULL, '2026-12-25 12:00:23.031473+00', '2026-12-25 12:00:25.066522+00', 4, NULL, false, 0, '2026-12-25 12:00:25.066522+00', NULL);
INSERT INTO public.rounds VALUES (4358637769333940, 2, 'challenge', 'wordle', 'en', '{"answer":"plant","guesses":["plant"],"strict":false}', NULL, '41d8d2b153d053d378d16317', '2026-12-25 12:00:27.252181+00', '2026-12-25 12:00:28.445191+00', 5, 'plant', true, 1, '2026-12-25 12:00:28.445191+00', NULL);
INSERT INTO public.rounds VALUES (57871073276982, 1, 'wordle', 'wordle', 'en', '{"answer":"sequel","guesses":["abacus"],"strict":false}', NULL, NULL, '2026-12-25 12:00:50.038055+00', NULL, 6, 'sequel', NULL, NULL, '2026-12-25 12:00:51.099826+00', NULL);
INSERT INTO public.rounds VALUES (1031713420008474, 1, 'fillword', 'fillword', 'en', '{"letters":"atniaertsdageidrremkotsar","paths":[[7,6,5,0,1],[14,13,8,9,4,3,2],[16,17,18,23,24,19],[22,21,20,15,10,11,12]],"found":[[7,6,5,0,1]],"extras":[],"hinted":[7],"selection":[16,17],"theme":null}', NULL, NULL, '2026-12-25 12:00:54.179278+00', NULL, 5, NULL, NULL, NULL, '2026-12-25 12:01:02.390023+00', NULL);
INSERT INTO public.rounds VALUES (2654670172590421, 12, 'archive', 'wordle', 'en', '{"answer":"watch","guesses":["aback"],"strict":false}', '2026-12-19', NULL, '2026-12-25 12:01:09.852243+00', NULL, 5, 'watch', NULL, NULL, '2026-12-25 12:01:10.922652+00', NULL);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 75, 1, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', true, 75, 1, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', true, 150, 1, 1);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 75, 2, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', true, 75, 2, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 150, 1, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 160, 1, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 170, 1, 1);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 150, 2, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 160, 2, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 170, 2, 0);
INSERT INTO public.score_counts VALUES ('2026-12-01', true, 150, 2, 0);
INSERT INTO public.scores VALUES (1, '2026-12-01', 170, '2026-12-25 12:00:09.346668+00', 150, '2026-12-24 12:00:07.156267+00');
INSERT INTO public.suggestions VALUES (1, 'en', 'zzzzzz');
INSERT INTO public.wanted_words VALUES ('en', 'zzzzzz', 1, 'awaited');
INSERT INTO public.word_rules VALUES ('en', 'qwert', true, false);
SELECT pg_catalog.setval('public.card_changes_id_seq', 1, false);
SELECT pg_catalog.setval('public.members_id_seq', 2, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 105, true);
SELECT pg_catalog.setval('public.waiting_updates_id_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT pk_announcements PRIMARY KEY (id);
ALTER TABLE ONLY public.applied_updates
    ADD CONSTRAINT pk_applied_updates PRIMARY KEY (id);
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT pk_awards PRIMARY KEY (round_id);
ALTER TABLE ONLY public.bans
    ADD CONSTRAINT pk_bans PRIMARY KEY (player_id);
ALTER TABLE ONLY public.card_changes
    ADD CONSTRAINT pk_card_changes PRIMARY KEY (id);
ALTER TABLE ONLY public.census
    ADD CONSTRAINT pk_census PRIMARY KEY (taken_at);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT pk_challenges PRIMARY KEY (token);
ALTER TABLE ONLY public.chats
    ADD CONSTRAINT pk_chats PRIMARY KEY (id);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT pk_counters PRIMARY KEY (period, start, name, shard);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT pk_daily_attempts PRIMARY KEY (day, player_id);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT pk_daily_puzzles PRIMARY KEY (language, day);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT pk_daily_results PRIMARY KEY (day, language, won, effort, shard);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT pk_feedback PRIMARY KEY (id);
ALTER TABLE ONLY public.first_visits
    ADD CONSTRAINT pk_first_visits PRIMARY KEY (player_id);
ALTER TABLE ONLY public.group_awards
    ADD CONSTRAINT pk_group_awards PRIMARY KEY (round_id, prize);
ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT pk_group_members PRIMARY KEY (group_id, player_id);
ALTER TABLE ONLY public.group_rounds
    ADD CONSTRAINT pk_group_rounds PRIMARY KEY (id);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT pk_groups PRIMARY KEY (id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (name);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT pk_leagues PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (id);
ALTER TABLE ONLY public.name_keys
    ADD CONSTRAINT pk_name_keys PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT pk_opt_outs PRIMARY KEY (player_id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT pk_posts PRIMARY KEY (chat_id, subject);
ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT pk_reservations PRIMARY KEY (chat_id);
ALTER TABLE ONLY public.returns
    ADD CONSTRAINT pk_returns PRIMARY KEY (days, joined_on, shard);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (id);
ALTER TABLE ONLY public.score_counts
    ADD CONSTRAINT pk_score_counts PRIMARY KEY (month, daily, points, shard);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT pk_scores PRIMARY KEY (player_id, month);
ALTER TABLE ONLY public.suggestions
    ADD CONSTRAINT pk_suggestions PRIMARY KEY (player_id, language, word);
ALTER TABLE ONLY public.unreachable
    ADD CONSTRAINT pk_unreachable PRIMARY KEY (chat_id);
ALTER TABLE ONLY public.used_challenges
    ADD CONSTRAINT pk_used_challenges PRIMARY KEY (token, mark);
ALTER TABLE ONLY public.waiting_updates
    ADD CONSTRAINT pk_waiting_updates PRIMARY KEY (id);
ALTER TABLE ONLY public.wanted_words
    ADD CONSTRAINT pk_wanted_words PRIMARY KEY (language, word);
ALTER TABLE ONLY public.word_rules
    ADD CONSTRAINT pk_word_rules PRIMARY KEY (language, word);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT uq_daily_puzzles_language_kind_number UNIQUE (language, kind, number);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT uq_groups_chat_id UNIQUE (chat_id);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT uq_leagues_token UNIQUE (token);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT uq_members_league_id_player_id UNIQUE (league_id, player_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT uq_rounds_player_id_day_slot UNIQUE (player_id, day, slot);
ALTER TABLE ONLY public.waiting_updates
    ADD CONSTRAINT uq_waiting_updates_update_id UNIQUE (update_id);
CREATE INDEX ix_announcements_author_id ON public.announcements USING btree (author_id);
CREATE INDEX ix_announcements_stage ON public.announcements USING btree (stage);
CREATE INDEX ix_applied_updates_applied_at ON public.applied_updates USING btree (applied_at);
CREATE INDEX ix_awards_player_id_month ON public.awards USING btree (player_id, month);
CREATE INDEX ix_bans_since ON public.bans USING btree (since);
CREATE INDEX ix_challenges_author_id_created_at ON public.challenges USING btree (author_id, created_at);
CREATE INDEX ix_daily_attempts_player_id ON public.daily_attempts USING btree (player_id);
CREATE INDEX ix_feedback_closed_created_at_id ON public.feedback USING btree (closed, created_at, id);
CREATE INDEX ix_feedback_player_id ON public.feedback USING btree (player_id);
CREATE INDEX ix_group_awards_group_id_month ON public.group_awards USING btree (group_id, month);
CREATE INDEX ix_group_members_player_id ON public.group_members USING btree (player_id);
CREATE INDEX ix_group_rounds_group_id_started_at ON public.group_rounds USING btree (group_id, started_at);
CREATE INDEX ix_groups_post_at ON public.groups USING btree (post_at);
CREATE INDEX ix_members_player_id ON public.members USING btree (player_id);
CREATE INDEX ix_name_keys_key_player_id ON public.name_keys USING btree (key, player_id);
CREATE INDEX ix_outbox_chat_id_id ON public.outbox USING btree (chat_id, id);
CREATE INDEX ix_players_remind_at ON public.players USING btree (remind_at) WHERE (remind_at IS NOT NULL);
CREATE INDEX ix_posts_posted_at ON public.posts USING btree (posted_at);
CREATE INDEX ix_rounds_open_dailies ON public.rounds USING btree (day) WHERE ((ended_at IS NULL) AND (day IS NOT NULL));
CREATE INDEX ix_scores_daily_table ON public.scores USING btree (month, daily_points DESC, daily_reached_at, player_id) WHERE (daily_reached_at IS NOT NULL);
CREATE INDEX ix_scores_table ON public.scores USING btree (month, points DESC, reached_at, player_id);
CREATE INDEX ix_suggestions_language_word ON public.suggestions USING btree (language, word);
CREATE INDEX ix_unreachable_since ON public.unreachable USING btree (since);
CREATE INDEX ix_wanted_words_list ON public.wanted_words USING btree (verdict, players DESC, language, word);
CREATE UNIQUE INDEX uq_group_rounds_open ON public.group_rounds USING btree (group_id, topic) WHERE (ended_at IS NULL);
CREATE UNIQUE INDEX uq_rounds_challenge ON public.rounds USING btree (challenge, player_id) WHERE (challenge IS NOT NULL);
CREATE UNIQUE INDEX uq_rounds_open ON public.rounds USING btree (player_id, slot) WHERE (ended_at IS NULL);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT fk_announcements_author_id FOREIGN KEY (author_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT fk_awards_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT fk_awards_round_id FOREIGN KEY (round_id) REFERENCES public.rounds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.card_changes
    ADD CONSTRAINT fk_card_changes_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_author_id FOREIGN KEY (author_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT fk_feedback_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.first_visits
    ADD CONSTRAINT fk_first_visits_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.group_awards
    ADD CONSTRAINT fk_group_awards_group_id FOREIGN KEY (group_id, player_id) REFERENCES public.group_members(group_id, player_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.group_awards
    ADD CONSTRAINT fk_group_awards_round_id FOREIGN KEY (round_id) REFERENCES public.group_rounds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT fk_group_members_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.group_rounds
    ADD CONSTRAINT fk_group_rounds_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_league_id FOREIGN KEY (league_id) REFERENCES public.leagues(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.name_keys
    ADD CONSTRAINT fk_name_keys_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT fk_opt_outs_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_challenge FOREIGN KEY (challenge) REFERENCES public.challenges(token) ON DELETE SET NULL;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT fk_scores_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.suggestions
    ADD CONSTRAINT fk_suggestions_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.used_challenges
    ADD CONSTRAINT fk_used_challenges_token FOREIGN KEY (token) REFERENCES public.challenges(token) ON DELETE CASCADE;
