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
CREATE FUNCTION public.outbox_lock_if_free(chat bigint, me bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT pg_try_advisory_xact_lock(chat) THEN
        RETURN false;
    END IF;
    RETURN NOT EXISTS (SELECT FROM outbox WHERE chat_id = chat AND holder <> me);
END
$$;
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
    circle_id bigint NOT NULL,
    round_id bigint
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
CREATE TABLE public.chats (
    id bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE public.circle_members (
    id bigint NOT NULL,
    circle_id bigint NOT NULL,
    player_id bigint NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    hears_finale boolean NOT NULL
);
CREATE SEQUENCE public.circle_members_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.circle_members_id_seq OWNED BY public.circle_members.id;
CREATE TABLE public.circles (
    id bigint NOT NULL,
    name text NOT NULL,
    token text,
    group_id bigint,
    open_week date NOT NULL,
    CONSTRAINT ck_circles_one_way_in CHECK (((token IS NULL) <> (group_id IS NULL)))
);
CREATE TABLE public.counters (
    period text NOT NULL,
    start date NOT NULL,
    name text NOT NULL,
    shard integer NOT NULL,
    amount bigint NOT NULL
);
CREATE TABLE public.crowns (
    circle_id bigint NOT NULL,
    player_id bigint NOT NULL,
    week date NOT NULL
);
CREATE TABLE public.daily_attempts (
    day date NOT NULL,
    player_id bigint NOT NULL,
    kind text NOT NULL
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
    players integer NOT NULL,
    kind text NOT NULL
);
CREATE TABLE public.duel_marks (
    duel text NOT NULL,
    mark text NOT NULL
);
CREATE TABLE public.duel_players (
    duel text NOT NULL,
    player_id bigint NOT NULL,
    seated_at timestamp with time zone,
    invited boolean NOT NULL,
    told boolean NOT NULL,
    due_at timestamp with time zone
);
CREATE TABLE public.duels (
    token text NOT NULL,
    language text NOT NULL,
    kind text NOT NULL,
    state json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    closes_at timestamp with time zone,
    setter_id bigint,
    starter_id bigint,
    rematch text,
    group_id bigint,
    topic bigint,
    due_at timestamp with time zone,
    version integer NOT NULL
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
CREATE TABLE public.finales (
    id bigint NOT NULL,
    circle_id bigint NOT NULL,
    week date NOT NULL,
    player_id bigint
);
CREATE SEQUENCE public.finales_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.finales_id_seq OWNED BY public.finales.id;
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
    started_at timestamp with time zone NOT NULL,
    moved_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    authors json DEFAULT '[]'::json NOT NULL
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
    posted_on date,
    confirmation json,
    words text,
    results boolean DEFAULT true NOT NULL,
    finale boolean DEFAULT true NOT NULL,
    post_is_live boolean DEFAULT false NOT NULL,
    bulletin json DEFAULT '[]'::json NOT NULL,
    bulletin_at timestamp with time zone
);
CREATE TABLE public.jobs (
    name text NOT NULL,
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.name_keys (
    player_id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.new_buttons (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    message_id bigint NOT NULL,
    player_id bigint,
    layout text NOT NULL,
    shown_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.new_buttons_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.new_buttons_id_seq OWNED BY public.new_buttons.id;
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
    timed_at timestamp with time zone NOT NULL,
    thread bigint,
    player_id bigint,
    new_buttons text
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.paired_bot (
    id bigint NOT NULL,
    username text NOT NULL
);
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
    confirmation json,
    offer text,
    zone text,
    remind_time time without time zone,
    reminder_offered_on date,
    long_text_at timestamp with time zone,
    words text,
    day_zone text,
    day_reached date,
    oldest_open date,
    day_offered_on date
);
CREATE TABLE public.posts (
    chat_id bigint NOT NULL,
    subject text NOT NULL,
    message_id bigint NOT NULL,
    posted_at timestamp with time zone NOT NULL,
    layout text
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
    duel text,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    size integer NOT NULL,
    answer text,
    won boolean,
    effort integer,
    moved_at timestamp with time zone,
    told text,
    closes_at timestamp with time zone,
    seconds integer,
    stars integer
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
CREATE TABLE public.skipped_days (
    player_id bigint NOT NULL,
    day date NOT NULL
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
ALTER TABLE ONLY public.circle_members ALTER COLUMN id SET DEFAULT nextval('public.circle_members_id_seq'::regclass);
ALTER TABLE ONLY public.finales ALTER COLUMN id SET DEFAULT nextval('public.finales_id_seq'::regclass);
ALTER TABLE ONLY public.new_buttons ALTER COLUMN id SET DEFAULT nextval('public.new_buttons_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.waiting_updates ALTER COLUMN id SET DEFAULT nextval('public.waiting_updates_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0013');
INSERT INTO public.applied_updates VALUES (1069767621, '2026-12-20 12:00:01.681685+00');
INSERT INTO public.applied_updates VALUES (1069767622, '2026-12-20 12:00:02.852426+00');
INSERT INTO public.applied_updates VALUES (1069767623, '2026-12-20 12:00:03.945328+00');
INSERT INTO public.applied_updates VALUES (1069767624, '2026-12-20 12:00:05.044502+00');
INSERT INTO public.applied_updates VALUES (1069767625, '2026-12-20 12:00:06.626885+00');
INSERT INTO public.applied_updates VALUES (1069767626, '2026-12-20 12:00:07.764367+00');
INSERT INTO public.applied_updates VALUES (1069767627, '2026-12-20 12:00:08.813399+00');
INSERT INTO public.applied_updates VALUES (1069767628, '2026-12-20 12:00:09.913862+00');
INSERT INTO public.applied_updates VALUES (1069767629, '2026-12-22 12:00:04.11297+00');
INSERT INTO public.applied_updates VALUES (1069767630, '2026-12-22 12:00:05.193994+00');
INSERT INTO public.applied_updates VALUES (1069767631, '2026-12-22 12:00:06.308069+00');
INSERT INTO public.applied_updates VALUES (1069767632, '2026-12-22 12:00:07.362379+00');
INSERT INTO public.applied_updates VALUES (1069767633, '2026-12-22 12:00:08.427238+00');
INSERT INTO public.applied_updates VALUES (1069767634, '2026-12-23 12:00:01.016963+00');
INSERT INTO public.applied_updates VALUES (1069767635, '2026-12-23 12:00:02.090424+00');
INSERT INTO public.applied_updates VALUES (1069767636, '2026-12-23 12:00:03.848944+00');
INSERT INTO public.applied_updates VALUES (1069767637, '2026-12-23 12:00:04.968092+00');
INSERT INTO public.applied_updates VALUES (1069767638, '2026-12-23 12:00:06.014296+00');
INSERT INTO public.applied_updates VALUES (1069767639, '2026-12-23 12:00:07.028566+00');
INSERT INTO public.applied_updates VALUES (1069767640, '2026-12-23 12:00:08.081581+00');
INSERT INTO public.applied_updates VALUES (1069767641, '2026-12-24 12:00:01.074411+00');
INSERT INTO public.applied_updates VALUES (1069767642, '2026-12-24 12:00:02.231523+00');
INSERT INTO public.applied_updates VALUES (1069767643, '2026-12-24 12:00:03.297371+00');
INSERT INTO public.applied_updates VALUES (1069767644, '2026-12-24 12:00:04.325295+00');
INSERT INTO public.applied_updates VALUES (1069767645, '2026-12-24 12:00:05.346811+00');
INSERT INTO public.applied_updates VALUES (1069767646, '2026-12-24 12:00:06.368458+00');
INSERT INTO public.applied_updates VALUES (1069767647, '2026-12-24 12:00:07.398941+00');
INSERT INTO public.applied_updates VALUES (1069767648, '2026-12-24 12:00:08.735559+00');
INSERT INTO public.applied_updates VALUES (1069767649, '2026-12-24 12:00:09.762312+00');
INSERT INTO public.applied_updates VALUES (1069767650, '2026-12-24 12:00:10.775379+00');
INSERT INTO public.applied_updates VALUES (1069767651, '2026-12-24 12:00:11.790165+00');
INSERT INTO public.applied_updates VALUES (1069767652, '2026-12-24 12:00:12.813971+00');
INSERT INTO public.applied_updates VALUES (1069767653, '2026-12-24 12:00:13.850056+00');
INSERT INTO public.applied_updates VALUES (1069767654, '2026-12-24 12:00:14.890967+00');
INSERT INTO public.applied_updates VALUES (1069767655, '2026-12-24 12:00:16.047419+00');
INSERT INTO public.applied_updates VALUES (1069767656, '2026-12-24 12:00:17.073105+00');
INSERT INTO public.applied_updates VALUES (1069767657, '2026-12-24 12:00:18.104133+00');
INSERT INTO public.applied_updates VALUES (1069767658, '2026-12-25 12:00:01.010309+00');
INSERT INTO public.applied_updates VALUES (1069767659, '2026-12-25 12:00:02.11805+00');
INSERT INTO public.applied_updates VALUES (1069767660, '2026-12-25 12:00:03.213688+00');
INSERT INTO public.applied_updates VALUES (1069767661, '2026-12-25 12:00:04.305548+00');
INSERT INTO public.applied_updates VALUES (1069767662, '2026-12-25 12:00:05.332413+00');
INSERT INTO public.applied_updates VALUES (1069767663, '2026-12-25 12:00:06.396638+00');
INSERT INTO public.applied_updates VALUES (1069767664, '2026-12-25 12:00:07.44912+00');
INSERT INTO public.applied_updates VALUES (1069767665, '2026-12-25 12:00:08.481331+00');
INSERT INTO public.applied_updates VALUES (1069767666, '2026-12-25 12:00:09.492856+00');
INSERT INTO public.applied_updates VALUES (1069767667, '2026-12-25 12:00:10.764399+00');
INSERT INTO public.applied_updates VALUES (1069767668, '2026-12-25 12:00:11.789929+00');
INSERT INTO public.applied_updates VALUES (1069767669, '2026-12-25 12:00:12.829262+00');
INSERT INTO public.applied_updates VALUES (1069767670, '2026-12-25 12:00:14.061433+00');
INSERT INTO public.applied_updates VALUES (1069767671, '2026-12-25 12:00:15.095066+00');
INSERT INTO public.applied_updates VALUES (1069767672, '2026-12-25 12:00:16.125376+00');
INSERT INTO public.applied_updates VALUES (1069767673, '2026-12-25 12:00:17.159575+00');
INSERT INTO public.applied_updates VALUES (1069767674, '2026-12-25 12:00:18.192484+00');
INSERT INTO public.applied_updates VALUES (1069767675, '2026-12-25 12:00:19.217957+00');
INSERT INTO public.applied_updates VALUES (1069767676, '2026-12-25 12:00:20.242517+00');
INSERT INTO public.applied_updates VALUES (1069767677, '2026-12-25 12:00:21.270007+00');
INSERT INTO public.applied_updates VALUES (1069767678, '2026-12-25 12:00:22.293354+00');
INSERT INTO public.applied_updates VALUES (1069767679, '2026-12-25 12:00:23.435548+00');
INSERT INTO public.applied_updates VALUES (1069767680, '2026-12-25 12:00:24.463476+00');
INSERT INTO public.applied_updates VALUES (1069767681, '2026-12-25 12:00:25.492902+00');
INSERT INTO public.applied_updates VALUES (1069767682, '2026-12-25 12:00:26.66547+00');
INSERT INTO public.applied_updates VALUES (1069767683, '2026-12-25 12:00:27.773596+00');
INSERT INTO public.applied_updates VALUES (1069767684, '2026-12-25 12:00:28.810052+00');
INSERT INTO public.applied_updates VALUES (1069767685, '2026-12-25 12:00:29.897513+00');
INSERT INTO public.applied_updates VALUES (1069767686, '2026-12-25 12:00:30.996963+00');
INSERT INTO public.applied_updates VALUES (1069767687, '2026-12-25 12:00:32.046211+00');
INSERT INTO public.applied_updates VALUES (1069767688, '2026-12-25 12:00:33.087523+00');
INSERT INTO public.applied_updates VALUES (1069767689, '2026-12-25 12:00:34.103315+00');
INSERT INTO public.applied_updates VALUES (1069767690, '2026-12-25 12:00:35.141322+00');
INSERT INTO public.applied_updates VALUES (1069767691, '2026-12-25 12:00:36.208047+00');
INSERT INTO public.applied_updates VALUES (1069767692, '2026-12-25 12:00:37.256794+00');
INSERT INTO public.applied_updates VALUES (1069767693, '2026-12-25 12:00:38.302292+00');
INSERT INTO public.applied_updates VALUES (1069767694, '2026-12-25 12:00:39.364785+00');
INSERT INTO public.applied_updates VALUES (1069767695, '2026-12-25 12:00:40.431099+00');
INSERT INTO public.applied_updates VALUES (1069767696, '2026-12-25 12:00:41.480001+00');
INSERT INTO public.applied_updates VALUES (1069767697, '2026-12-25 12:00:43.199945+00');
INSERT INTO public.applied_updates VALUES (1069767698, '2026-12-25 12:00:44.25403+00');
INSERT INTO public.applied_updates VALUES (1069767699, '2026-12-25 12:00:45.456066+00');
INSERT INTO public.applied_updates VALUES (1069767700, '2026-12-25 12:00:46.504014+00');
INSERT INTO public.applied_updates VALUES (1069767701, '2026-12-25 12:00:47.529062+00');
INSERT INTO public.applied_updates VALUES (1069767702, '2026-12-25 12:00:48.572403+00');
INSERT INTO public.applied_updates VALUES (1069767703, '2026-12-25 12:00:49.64506+00');
INSERT INTO public.applied_updates VALUES (1069767704, '2026-12-25 12:00:50.679592+00');
INSERT INTO public.applied_updates VALUES (1069767705, '2026-12-25 12:00:51.761436+00');
INSERT INTO public.applied_updates VALUES (1069767706, '2026-12-25 12:00:52.786941+00');
INSERT INTO public.applied_updates VALUES (1069767707, '2026-12-25 12:00:53.817664+00');
INSERT INTO public.applied_updates VALUES (1069767708, '2026-12-25 12:00:54.831315+00');
INSERT INTO public.applied_updates VALUES (1069767709, '2026-12-25 12:00:55.861425+00');
INSERT INTO public.applied_updates VALUES (1069767710, '2026-12-25 12:00:56.890172+00');
INSERT INTO public.applied_updates VALUES (1069767711, '2026-12-25 12:00:58.000548+00');
INSERT INTO public.applied_updates VALUES (1069767712, '2026-12-25 12:00:59.02852+00');
INSERT INTO public.applied_updates VALUES (1069767713, '2026-12-25 12:01:00.058146+00');
INSERT INTO public.applied_updates VALUES (1069767714, '2026-12-25 12:01:01.074284+00');
INSERT INTO public.applied_updates VALUES (1069767715, '2026-12-25 12:01:02.094196+00');
INSERT INTO public.applied_updates VALUES (1069767716, '2026-12-25 12:01:03.128859+00');
INSERT INTO public.applied_updates VALUES (1069767717, '2026-12-25 12:01:04.224863+00');
INSERT INTO public.applied_updates VALUES (1069767718, '2026-12-25 12:01:05.309368+00');
INSERT INTO public.applied_updates VALUES (1069767719, '2026-12-25 12:01:06.381457+00');
INSERT INTO public.applied_updates VALUES (1069767720, '2026-12-25 12:01:07.452421+00');
INSERT INTO public.applied_updates VALUES (1069767721, '2026-12-25 12:01:08.508925+00');
INSERT INTO public.applied_updates VALUES (1069767722, '2026-12-25 12:01:09.585793+00');
INSERT INTO public.applied_updates VALUES (1069767723, '2026-12-25 12:01:10.63677+00');
INSERT INTO public.applied_updates VALUES (1069767724, '2026-12-25 12:01:11.673334+00');
INSERT INTO public.applied_updates VALUES (1069767725, '2026-12-25 12:01:12.75888+00');
INSERT INTO public.awards VALUES (1647384001434307, 22, '2026-12-01', 25, '2026-12-20 12:00:09.887335+00');
INSERT INTO public.awards VALUES (714174279406847, 1, '2026-12-01', 75, '2026-12-23 12:00:02.082981+00');
INSERT INTO public.awards VALUES (3772029545716953, 2, '2026-12-01', 75, '2026-12-23 12:00:04.929886+00');
INSERT INTO public.awards VALUES (1375850911008982, 1, '2026-12-01', 75, '2026-12-24 12:00:07.386683+00');
INSERT INTO public.awards VALUES (4096985282320009, 2, '2026-12-01', 75, '2026-12-24 12:00:14.874908+00');
INSERT INTO public.awards VALUES (1348200209254902, 1, '2026-12-01', 10, '2026-12-25 12:00:02.107546+00');
INSERT INTO public.awards VALUES (784469509061093, 1, '2026-12-01', 10, '2026-12-25 12:00:09.49046+00');
INSERT INTO public.awards VALUES (854225840288980, 2, '2026-12-01', 10, '2026-12-25 12:00:15.090006+00');
INSERT INTO public.awards VALUES (2250094113061775, 2, '2026-12-01', 10, '2026-12-25 12:00:22.286906+00');
INSERT INTO public.bans VALUES (2, '2026-12-25 12:00:45.395201+00');
INSERT INTO public.chats VALUES (21, 1126822643340495);
INSERT INTO public.chats VALUES (22, 2808466988719398);
INSERT INTO public.chats VALUES (3, 2572832987244445);
INSERT INTO public.chats VALUES (2, 4042835830568343);
INSERT INTO public.chats VALUES (1, 316079762442413);
INSERT INTO public.chats VALUES (-1004000000001, 1964914809361552);
INSERT INTO public.chats VALUES (12, 3306690189775653);
INSERT INTO public.chats VALUES (900, 2155708319893804);
INSERT INTO public.circle_members VALUES (1, 1390053312379100, 21, '2026-12-20 12:00:04.994535+00', true);
INSERT INTO public.circle_members VALUES (2, 1390053312379100, 22, '2026-12-20 12:00:07.692115+00', true);
INSERT INTO public.circle_members VALUES (3, 1548967072732523, 3, '2026-12-25 12:00:30.954625+00', true);
INSERT INTO public.circle_members VALUES (4, 1548967072732523, 1, '2026-12-25 12:00:33.068922+00', true);
INSERT INTO public.circle_members VALUES (5, -1004000000001, 11, '2026-12-25 12:01:06.331196+00', true);
INSERT INTO public.circles VALUES (1390053312379100, 'Rivals', 'd6b8e38b281a1f7a81015e73', NULL, '2026-12-21');
INSERT INTO public.circles VALUES (1548967072732523, 'Old league', '47899c46101f535035d525c0', NULL, '2026-12-21');
INSERT INTO public.circles VALUES (-1004000000001, 'Group', NULL, -1004000000001, '2026-12-21');
INSERT INTO public.counters VALUES ('day', '2026-12-20', 'active', 6, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-20', 'new', 6, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'active', 6, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'new', 6, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'active', 6, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'new', 6, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-14', 'active', 6, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-14', 'new', 6, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-20', 'active', 5, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-20', 'new', 5, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'active', 5, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'new', 5, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'active', 5, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'new', 5, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-14', 'active', 5, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-14', 'new', 5, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-20', 'game:unranked-wordle', 6, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:unranked-wordle', 6, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:unranked-wordle', 6, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-14', 'game:unranked-wordle', 6, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-22', 'active', 5, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'active', 5, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-22', 'game:duel', 5, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:duel', 5, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:duel', 5, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:duel', 5, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-22', 'active', 6, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-22', 'game:duel', 6, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:duel', 6, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:duel', 6, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'active', 6, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:duel', 6, 1);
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
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:wordle', 1, 3);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:fillword', 1, 3);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:fillword', 1, 3);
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
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:fillword', 1, 3);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:fillword', 1, 3);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:group', 15, 2);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:group', 15, 2);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:group', 15, 2);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:group', 15, 2);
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
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'active', 12, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'game:archive', 12, 1);
INSERT INTO public.counters VALUES ('day', '2026-12-25', 'new', 12, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'active', 12, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'game:archive', 12, 1);
INSERT INTO public.counters VALUES ('ever', '1970-01-01', 'new', 12, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'active', 12, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'game:archive', 12, 1);
INSERT INTO public.counters VALUES ('month', '2026-12-01', 'new', 12, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'active', 12, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'game:archive', 12, 1);
INSERT INTO public.counters VALUES ('week', '2026-12-21', 'new', 12, 1);
INSERT INTO public.crowns VALUES (1390053312379100, 22, '2026-12-14');
INSERT INTO public.daily_attempts VALUES ('2026-12-20', 22, 'wordle');
INSERT INTO public.daily_attempts VALUES ('2026-12-23', 1, 'wordle');
INSERT INTO public.daily_attempts VALUES ('2026-12-23', 2, 'wordle');
INSERT INTO public.daily_attempts VALUES ('2026-12-23', 3, 'wordle');
INSERT INTO public.daily_attempts VALUES ('2026-12-24', 1, 'fillword');
INSERT INTO public.daily_attempts VALUES ('2026-12-24', 2, 'fillword');
INSERT INTO public.daily_attempts VALUES ('2026-12-24', 3, 'fillword');
INSERT INTO public.daily_attempts VALUES ('2026-12-25', 1, 'wordle');
INSERT INTO public.daily_puzzles VALUES ('es', '2026-12-20', 'wordle', '{"answer":"cuero","guesses":[],"strict":false}', 1);
INSERT INTO public.daily_puzzles VALUES ('en', '2026-12-23', 'wordle', '{"answer":"blank","guesses":[],"strict":false}', 1);
INSERT INTO public.daily_puzzles VALUES ('ru', '2026-12-23', 'wordle', '{"answer":"обыск","guesses":[],"strict":false}', 1);
INSERT INTO public.daily_puzzles VALUES ('en', '2026-12-24', 'fillword', '{"letters":"uogurebdglsmleepholdrihtenitcrifelpi","found":[],"extras":[],"hinted":[],"selection":[],"riddle":"It''s a home run!","order":"","theme":"Baseball","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[15,21,27,28,22],[16,17,11,5,4],[23,29,35,34,33,32],[26,25,31,30,24,18,19]]}', 1);
INSERT INTO public.daily_puzzles VALUES ('ru', '2026-12-24', 'fillword', '{"letters":"рпросуоакотмводлопбокороолердзиьакте","found":[],"extras":[],"hinted":[],"selection":[],"riddle":"Его нельзя закончить, только прекратить","order":"","theme":"Ремонт","paths":[[1,0,6,12,13,14,8,7],[11,5,4,3,2],[17,16,10,9,15,21,20],[19,18,24,30],[22,23,29,35,34,33,32],[28,27,26,25,31]]}', 1);
INSERT INTO public.daily_puzzles VALUES ('en', '2026-12-25', 'wordle', '{"answer":"knock","guesses":[],"strict":false}', 2);
INSERT INTO public.daily_puzzles VALUES ('en', '2026-12-19', 'wordle', '{"answer":"right","guesses":[],"strict":false}', 3);
INSERT INTO public.daily_results VALUES ('2026-12-20', 'es', true, 1, 6, 1, 'wordle');
INSERT INTO public.daily_results VALUES ('2026-12-23', 'en', true, 1, 1, 1, 'wordle');
INSERT INTO public.daily_results VALUES ('2026-12-23', 'ru', true, 1, 2, 1, 'wordle');
INSERT INTO public.daily_results VALUES ('2026-12-23', 'en', false, 0, 3, 1, 'wordle');
INSERT INTO public.daily_results VALUES ('2026-12-24', 'en', true, 0, 1, 1, 'fillword');
INSERT INTO public.daily_results VALUES ('2026-12-24', 'ru', true, 0, 2, 1, 'fillword');
INSERT INTO public.daily_results VALUES ('2026-12-24', 'en', false, 0, 3, 1, 'fillword');
INSERT INTO public.duel_players VALUES ('a0e12a31c45cb752a7ab58d5', 21, '2026-12-22 12:00:06.24375+00', false, false, NULL);
INSERT INTO public.duel_players VALUES ('a0e12a31c45cb752a7ab58d5', 22, '2026-12-22 12:00:08.409413+00', false, false, NULL);
INSERT INTO public.duels VALUES ('a0e12a31c45cb752a7ab58d5', 'en', 'wordle', '{"answer":"plant","guesses":[],"strict":false}', '2026-12-22 12:00:04.098699+00', '2026-12-29 12:00:04.098699+00', NULL, 21, NULL, NULL, NULL, NULL, 4);
INSERT INTO public.duels VALUES ('ea552147797cb7ba24d546e5', 'en', 'wordle', '{"answer":"plant","guesses":[],"strict":false}', '2026-12-25 12:00:26.652719+00', NULL, 3, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.feedback VALUES (2880501438869461, 12, 'anything', '', 'A stored letter', '2026-12-25 12:01:11.655454+00', false);
INSERT INTO public.first_visits VALUES (22, '2026-12-20');
INSERT INTO public.first_visits VALUES (21, '2026-12-20');
INSERT INTO public.first_visits VALUES (1, '2026-12-23');
INSERT INTO public.first_visits VALUES (2, '2026-12-23');
INSERT INTO public.first_visits VALUES (3, '2026-12-23');
INSERT INTO public.first_visits VALUES (900, '2026-12-25');
INSERT INTO public.first_visits VALUES (12, '2026-12-25');
INSERT INTO public.group_awards VALUES (390777766271957, 0, -1004000000001, 12, '2026-12-01', 25, '2026-12-25 12:01:04.217998+00');
INSERT INTO public.group_members VALUES (-1004000000001, 12, 'Friend 12', NULL);
INSERT INTO public.group_members VALUES (-1004000000001, 11, 'Friend 11', '{"button":"gc:1:0","at":1798200066.381355,"toast":"You have joined! Your name, daily results and points will show in this group."}');
INSERT INTO public.group_rounds VALUES (390777766271957, -1004000000001, 0, 'wordle', 'en', '{"answer":"plant","guesses":["plant"],"strict":false}', '[]', '2026-12-25 12:01:03.105075+00', '2026-12-25 12:01:04.217998+00', '2026-12-25 12:01:04.217998+00', '[1]');
INSERT INTO public.group_rounds VALUES (438469272024000, -1004000000001, 0, 'wordle', 'en', '{"answer":"melon","guesses":["crane"],"strict":false}', '[{"player_id":11,"name":"Friend 11","selection":[],"selected_at":1798200068.502613,"nudged":false}]', '2026-12-25 12:01:07.437186+00', '2026-12-25 12:01:08.502613+00', NULL, '[0]');
INSERT INTO public.groups VALUES (-1004000000001, -1004000000001, 'en', true, NULL, 7, NULL, '2026-12-26 07:00:00+00', NULL, NULL, NULL, true, true, false, '[]', NULL);
INSERT INTO public.jobs VALUES ('broadcast', '2026-12-22 12:00:03.031305+00');
INSERT INTO public.name_keys VALUES (22, '22');
INSERT INTO public.name_keys VALUES (22, 'rival 22');
INSERT INTO public.name_keys VALUES (21, 'rival 21');
INSERT INTO public.name_keys VALUES (21, '21');
INSERT INTO public.name_keys VALUES (1, '1');
INSERT INTO public.name_keys VALUES (1, 'player 1');
INSERT INTO public.name_keys VALUES (2, '2');
INSERT INTO public.name_keys VALUES (2, 'игрок 2');
INSERT INTO public.name_keys VALUES (3, '3');
INSERT INTO public.name_keys VALUES (3, 'player 3');
INSERT INTO public.name_keys VALUES (900, 'player');
INSERT INTO public.name_keys VALUES (12, '12');
INSERT INTO public.name_keys VALUES (12, 'friend 12');
INSERT INTO public.new_buttons VALUES (1, 22, 1798609492, NULL, '@0/2,0/1=c6f0b31a
@1/2,0/2=95a2c5cd
@1/2,1/2=387c0b0
', '2026-12-20 12:00:01.789533+00');
INSERT INTO public.new_buttons VALUES (2, 22, 1798609494, NULL, '@0/4,0/2=57120679
@0/4,1/2=c19ad98
@1/4,0/2=ec07c0cb
@1/4,1/2=dd56b36b
@2/4,0/2=484b2ac5
@3/4,0/2=820e62e9
@3/4,1/2=6a57c7b1
', '2026-12-20 12:00:02.886082+00');
INSERT INTO public.new_buttons VALUES (3, 21, 1798609492, NULL, '@0/1,0/1=dd56b36b
', '2026-12-20 12:00:03.977554+00');
INSERT INTO public.new_buttons VALUES (4, 21, 1798609494, NULL, '@0/5,0/2=81328d7d
@0/5,1/2=e98aa16c
@1/5,0/1=773a58c8
@2/5,0/1=72e7f850
@3/5,0/2=b2f14e99
@3/5,1/2=c3af88d7
@4/5,0/2=b8f4b14
@4/5,1/2=dd56b36b
', '2026-12-20 12:00:05.104046+00');
INSERT INTO public.new_buttons VALUES (5, 22, 1798609496, NULL, '@0/1,0/2=cdecd7ae
@0/1,1/2=387c0b0
', '2026-12-20 12:00:06.676173+00');
INSERT INTO public.new_buttons VALUES (6, 22, 1798609497, NULL, '@0/4,0/2=81328d7d
@0/4,1/2=e98aa16c
@1/4,0/1=773a58c8
@2/4,0/1=72e7f850
@3/4,0/2=b8f4b14
@3/4,1/2=dd56b36b
', '2026-12-20 12:00:07.789249+00');
INSERT INTO public.new_buttons VALUES (7, 22, 1798609499, NULL, '@1/2,0/3=84aa48a8
@1/2,1/3=42f36940
@1/2,2/3=387c0b0
', '2026-12-20 12:00:08.856971+00');
INSERT INTO public.new_buttons VALUES (8, 22, 1798609501, NULL, '@0/5,0/1=c6f0b31a
@1/5,0/1=57120679
@2/5,1/2=e4a34d12
@3/5,0/2=8fabab2f
@3/5,1/2=387c0b0
@4/5,0/1=48f04347
', '2026-12-20 12:00:10.006397+00');
INSERT INTO public.new_buttons VALUES (9, 22, 1798609502, NULL, '@0/2,0/1=490d2589
@1/2,0/1=95e0baa
', '2026-12-22 12:00:03.087988+00');
INSERT INTO public.new_buttons VALUES (10, 21, 1798609497, NULL, '@1/2,0/2=75e7f0f6
@1/2,1/2=387c0b0
', '2026-12-22 12:00:04.146734+00');
INSERT INTO public.new_buttons VALUES (11, 21, 1798609499, NULL, '@1/2,0/3=1cc98b88
@1/2,1/3=4931d1b2
@1/2,2/3=387c0b0
', '2026-12-22 12:00:05.218659+00');
INSERT INTO public.new_buttons VALUES (12, 21, 1798609501, NULL, '@1/3,1/2=a542e417
@2/3,0/2=8fabab2f
@2/3,1/2=387c0b0
', '2026-12-22 12:00:06.326948+00');
INSERT INTO public.new_buttons VALUES (13, 22, 1798609504, NULL, '@1/2,0/3=8cd8d0bd
@1/2,1/3=d9208a87
@1/2,2/3=387c0b0
', '2026-12-22 12:00:07.399803+00');
INSERT INTO public.new_buttons VALUES (14, 22, 1798609506, NULL, '@1/2,0/3=8cd8d0bd
@1/2,1/3=d9208a87
@1/2,2/3=387c0b0
', '2026-12-22 12:00:08.452003+00');
INSERT INTO public.new_buttons VALUES (15, 1, 1798609495, NULL, '@1/2,0/3=bf6746dd
@1/2,1/3=ea9f1ce7
@1/2,2/3=387c0b0
', '2026-12-23 12:00:01.071329+00');
INSERT INTO public.new_buttons VALUES (16, 1, 1798609497, NULL, '@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@3/6,1/2=6ec2942
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=d4d3ff49
', '2026-12-23 12:00:02.187979+00');
INSERT INTO public.new_buttons VALUES (17, 2, 1798609495, NULL, '@1/2,0/3=a0321246
@1/2,1/3=666b33ae
@1/2,2/3=387c0b0
', '2026-12-23 12:00:03.857796+00');
INSERT INTO public.new_buttons VALUES (18, 2, 1798609497, NULL, '@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@3/6,1/2=c03b17fc
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=550c1061
', '2026-12-23 12:00:04.997829+00');
INSERT INTO public.new_buttons VALUES (19, 3, 1798609495, NULL, '@1/2,0/3=6c7e1d17
@1/2,1/3=aa273cff
@1/2,2/3=387c0b0
', '2026-12-23 12:00:06.01815+00');
INSERT INTO public.new_buttons VALUES (20, 3, 1798609497, NULL, '@0/1,0/2=1a41dfe8
@0/1,1/2=6d46ef7e
', '2026-12-23 12:00:07.069501+00');
INSERT INTO public.new_buttons VALUES (21, 3, 1798609498, NULL, '@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=c080455e
', '2026-12-23 12:00:08.115837+00');
INSERT INTO public.new_buttons VALUES (22, 1, 1798609499, NULL, '@0/9,0/6=c1afacff
@0/9,1/6=b6a89c69
@0/9,2/6=2fa1cdd3
@0/9,3/6=58a6fd45
@0/9,4/6=c6c268e6
@0/9,5/6=b1c55870
@1/9,0/6=28cc09ca
@1/9,1/6=5fcb395c
@1/9,2/6=cf7424cd
@1/9,3/6=b873145b
@1/9,4/6=c003ae41
@1/9,5/6=b7049ed7
@2/9,0/6=2e0dcf6d
@2/9,1/6=590afffb
@2/9,2/6=c76e6a58
@2/9,3/6=b0695ace
@2/9,4/6=29600b74
@2/9,5/6=5e673be2
@3/9,0/6=ced82673
@3/9,1/6=b9df16e5
@3/9,2/6=eb2efd82
@3/9,3/6=9c29cd14
@3/9,4/6=5209cae
@3/9,5/6=7227ac38
@4/9,0/6=ec43399b
@4/9,1/6=9b44090d
@4/9,2/6=24d58b7
@4/9,3/6=754a6821
@4/9,4/6=e5f575b0
@4/9,5/6=92f24526
@5/9,0/6=f235ccc3
@5/9,1/6=8532fc55
@5/9,2/6=1c3badef
@5/9,3/6=6b3c9d79
@5/9,4/6=f55808da
@5/9,5/6=825f384c
@6/9,0/2=9c16620f
@6/9,1/2=2cfb24b0
@7/9,0/2=e692df53
@8/9,0/3=5b37e52a
@8/9,1/3=9d6ec4c2
@8/9,2/3=387c0b0
', '2026-12-24 12:00:01.120719+00');
INSERT INTO public.new_buttons VALUES (23, 1, 1798609501, NULL, '@0/9,0/6=c1afacff
@0/9,1/6=b6a89c69
@0/9,2/6=2fa1cdd3
@0/9,3/6=58a6fd45
@0/9,4/6=c6c268e6
@0/9,5/6=b1c55870
@1/9,0/6=28cc09ca
@1/9,1/6=5fcb395c
@1/9,2/6=cf7424cd
@1/9,3/6=b873145b
@1/9,4/6=c003ae41
@1/9,5/6=b7049ed7
@2/9,0/6=2e0dcf6d
@2/9,1/6=590afffb
@2/9,2/6=c76e6a58
@2/9,3/6=b0695ace
@2/9,4/6=29600b74
@2/9,5/6=5e673be2
@3/9,0/6=ced82673
@3/9,1/6=b9df16e5
@3/9,2/6=eb2efd82
@3/9,3/6=9c29cd14
@3/9,4/6=5209cae
@3/9,5/6=7227ac38
@4/9,0/6=ec43399b
@4/9,1/6=9b44090d
@4/9,2/6=24d58b7
@4/9,3/6=754a6821
@4/9,4/6=e5f575b0
@4/9,5/6=92f24526
@5/9,0/6=f235ccc3
@5/9,1/6=8532fc55
@5/9,2/6=1c3badef
@5/9,3/6=6b3c9d79
@5/9,4/6=f55808da
@5/9,5/6=825f384c
@6/9,0/2=9c16620f
@6/9,1/2=2cfb24b0
@7/9,0/2=e692df53
@8/9,0/3=5b37e52a
@8/9,1/3=9d6ec4c2
@8/9,2/3=387c0b0
', '2026-12-24 12:00:02.277115+00');
INSERT INTO public.new_buttons VALUES (24, 1, 1798609503, NULL, '@0/9,0/6=c1afacff
@0/9,1/6=b6a89c69
@0/9,2/6=2fa1cdd3
@0/9,3/6=58a6fd45
@0/9,4/6=c6c268e6
@0/9,5/6=b1c55870
@1/9,0/6=28cc09ca
@1/9,1/6=5fcb395c
@1/9,2/6=cf7424cd
@1/9,3/6=b873145b
@1/9,4/6=c003ae41
@1/9,5/6=b7049ed7
@2/9,0/6=2e0dcf6d
@2/9,1/6=590afffb
@2/9,2/6=c76e6a58
@2/9,3/6=b0695ace
@2/9,4/6=29600b74
@2/9,5/6=5e673be2
@3/9,0/6=ced82673
@3/9,1/6=b9df16e5
@3/9,2/6=eb2efd82
@3/9,3/6=9c29cd14
@3/9,4/6=5209cae
@3/9,5/6=7227ac38
@4/9,0/6=ec43399b
@4/9,1/6=9b44090d
@4/9,2/6=24d58b7
@4/9,3/6=754a6821
@4/9,4/6=e5f575b0
@4/9,5/6=92f24526
@5/9,0/6=f235ccc3
@5/9,1/6=8532fc55
@5/9,2/6=1c3badef
@5/9,3/6=6b3c9d79
@5/9,4/6=f55808da
@5/9,5/6=825f384c
@6/9,0/2=9c16620f
@6/9,1/2=2cfb24b0
@7/9,0/2=e692df53
@8/9,0/3=5b37e52a
@8/9,1/3=9d6ec4c2
@8/9,2/3=387c0b0
', '2026-12-24 12:00:03.306453+00');
INSERT INTO public.new_buttons VALUES (25, 1, 1798609505, NULL, '@0/9,0/6=c1afacff
@0/9,1/6=b6a89c69
@0/9,2/6=2fa1cdd3
@0/9,3/6=58a6fd45
@0/9,4/6=c6c268e6
@0/9,5/6=b1c55870
@1/9,0/6=28cc09ca
@1/9,1/6=5fcb395c
@1/9,2/6=cf7424cd
@1/9,3/6=b873145b
@1/9,4/6=c003ae41
@1/9,5/6=b7049ed7
@2/9,0/6=2e0dcf6d
@2/9,1/6=590afffb
@2/9,2/6=c76e6a58
@2/9,3/6=b0695ace
@2/9,4/6=29600b74
@2/9,5/6=5e673be2
@3/9,0/6=ced82673
@3/9,1/6=b9df16e5
@3/9,2/6=eb2efd82
@3/9,3/6=9c29cd14
@3/9,4/6=5209cae
@3/9,5/6=7227ac38
@4/9,0/6=ec43399b
@4/9,1/6=9b44090d
@4/9,2/6=24d58b7
@4/9,3/6=754a6821
@4/9,4/6=e5f575b0
@4/9,5/6=92f24526
@5/9,0/6=f235ccc3
@5/9,1/6=8532fc55
@5/9,2/6=1c3badef
@5/9,3/6=6b3c9d79
@5/9,4/6=f55808da
@5/9,5/6=825f384c
@6/9,0/2=9c16620f
@6/9,1/2=2cfb24b0
@7/9,0/2=e692df53
@8/9,0/3=5b37e52a
@8/9,1/3=9d6ec4c2
@8/9,2/3=387c0b0
', '2026-12-24 12:00:04.330392+00');
INSERT INTO public.new_buttons VALUES (26, 1, 1798609507, NULL, '@0/9,0/6=c1afacff
@0/9,1/6=b6a89c69
@0/9,2/6=2fa1cdd3
@0/9,3/6=58a6fd45
@0/9,4/6=c6c268e6
@0/9,5/6=b1c55870
@1/9,0/6=28cc09ca
@1/9,1/6=5fcb395c
@1/9,2/6=cf7424cd
@1/9,3/6=b873145b
@1/9,4/6=c003ae41
@1/9,5/6=b7049ed7
@2/9,0/6=2e0dcf6d
@2/9,1/6=590afffb
@2/9,2/6=c76e6a58
@2/9,3/6=b0695ace
@2/9,4/6=29600b74
@2/9,5/6=5e673be2
@3/9,0/6=ced82673
@3/9,1/6=b9df16e5
@3/9,2/6=eb2efd82
@3/9,3/6=9c29cd14
@3/9,4/6=5209cae
@3/9,5/6=7227ac38
@4/9,0/6=ec43399b
@4/9,1/6=9b44090d
@4/9,2/6=24d58b7
@4/9,3/6=754a6821
@4/9,4/6=e5f575b0
@4/9,5/6=92f24526
@5/9,0/6=f235ccc3
@5/9,1/6=8532fc55
@5/9,2/6=1c3badef
@5/9,3/6=6b3c9d79
@5/9,4/6=f55808da
@5/9,5/6=825f384c
@6/9,0/2=9c16620f
@6/9,1/2=2cfb24b0
@7/9,0/2=e692df53
@8/9,0/3=5b37e52a
@8/9,1/3=9d6ec4c2
@8/9,2/3=387c0b0
', '2026-12-24 12:00:05.351632+00');
INSERT INTO public.new_buttons VALUES (27, 1, 1798609509, NULL, '@0/9,0/6=c1afacff
@0/9,1/6=b6a89c69
@0/9,2/6=2fa1cdd3
@0/9,3/6=58a6fd45
@0/9,4/6=c6c268e6
@0/9,5/6=b1c55870
@1/9,0/6=28cc09ca
@1/9,1/6=5fcb395c
@1/9,2/6=cf7424cd
@1/9,3/6=b873145b
@1/9,4/6=c003ae41
@1/9,5/6=b7049ed7
@2/9,0/6=2e0dcf6d
@2/9,1/6=590afffb
@2/9,2/6=c76e6a58
@2/9,3/6=b0695ace
@2/9,4/6=29600b74
@2/9,5/6=5e673be2
@3/9,0/6=ced82673
@3/9,1/6=b9df16e5
@3/9,2/6=eb2efd82
@3/9,3/6=9c29cd14
@3/9,4/6=5209cae
@3/9,5/6=7227ac38
@4/9,0/6=ec43399b
@4/9,1/6=9b44090d
@4/9,2/6=24d58b7
@4/9,3/6=754a6821
@4/9,4/6=e5f575b0
@4/9,5/6=92f24526
@5/9,0/6=f235ccc3
@5/9,1/6=8532fc55
@5/9,2/6=1c3badef
@5/9,3/6=6b3c9d79
@5/9,4/6=f55808da
@5/9,5/6=825f384c
@6/9,0/2=9c16620f
@6/9,1/2=2cfb24b0
@7/9,0/2=e692df53
@8/9,0/3=5b37e52a
@8/9,1/3=9d6ec4c2
@8/9,2/3=387c0b0
', '2026-12-24 12:00:06.37279+00');
INSERT INTO public.new_buttons VALUES (29, 1, 1798609511, NULL, '@0/4,0/1=c19ad98
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=3f56a12b
', '2026-12-24 12:00:07.646176+00');
INSERT INTO public.new_buttons VALUES (60, 2, 1798609520, NULL, '@0/3,0/2=5af8d6b
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=1f04bc62
', '2026-12-25 12:00:18.199344+00');
INSERT INTO public.new_buttons VALUES (104, 12, 1798609503, NULL, '@1/2,0/3=b2d92418
@1/2,1/3=748005f0
@1/2,2/3=387c0b0
', '2026-12-25 12:01:10.642412+00');
INSERT INTO public.new_buttons VALUES (28, 1, 1798609509, NULL, '@0/6,0/6=c1afacff
@0/6,1/6=b6a89c69
@0/6,2/6=2fa1cdd3
@0/6,3/6=58a6fd45
@0/6,4/6=c6c268e6
@0/6,5/6=b1c55870
@1/6,0/6=28cc09ca
@1/6,1/6=5fcb395c
@1/6,2/6=cf7424cd
@1/6,3/6=b873145b
@1/6,4/6=c003ae41
@1/6,5/6=b7049ed7
@2/6,0/6=2e0dcf6d
@2/6,1/6=590afffb
@2/6,2/6=c76e6a58
@2/6,3/6=b0695ace
@2/6,4/6=29600b74
@2/6,5/6=5e673be2
@3/6,0/6=ced82673
@3/6,1/6=b9df16e5
@3/6,2/6=eb2efd82
@3/6,3/6=9c29cd14
@3/6,4/6=5209cae
@3/6,5/6=7227ac38
@4/6,0/6=ec43399b
@4/6,1/6=9b44090d
@4/6,2/6=24d58b7
@4/6,3/6=754a6821
@4/6,4/6=e5f575b0
@4/6,5/6=92f24526
@5/6,0/6=f235ccc3
@5/6,1/6=8532fc55
@5/6,2/6=1c3badef
@5/6,3/6=6b3c9d79
@5/6,4/6=f55808da
@5/6,5/6=825f384c
', '2026-12-24 12:00:07.530128+00');
INSERT INTO public.new_buttons VALUES (35, 2, 1798609509, NULL, '@0/9,0/6=d2bb5dc5
@0/9,1/6=a5bc6d53
@0/9,2/6=3cb53ce9
@0/9,3/6=4bb20c7f
@0/9,4/6=d5d699dc
@0/9,5/6=a2d1a94a
@1/9,0/6=3bd8f8f0
@1/9,1/6=4cdfc866
@1/9,2/6=dc60d5f7
@1/9,3/6=ab67e561
@1/9,4/6=61c6302
@1/9,5/6=711b5394
@2/9,0/6=e812022e
@2/9,1/6=9f1532b8
@2/9,2/6=171a71b
@2/9,3/6=7676978d
@2/9,4/6=ef7fc637
@2/9,5/6=9878f6a1
@3/9,0/6=8c7eb30
@3/9,1/6=7fc0dba6
@3/9,2/6=2d3130c1
@3/9,3/6=5a360057
@3/9,4/6=c33f51ed
@3/9,5/6=b438617b
@4/9,0/6=2a5cf4d8
@4/9,1/6=5d5bc44e
@4/9,2/6=c45295f4
@4/9,3/6=b355a562
@4/9,4/6=23eab8f3
@4/9,5/6=54ed8865
@5/9,0/6=342a0180
@5/9,1/6=432d3116
@5/9,2/6=da2460ac
@5/9,3/6=ad23503a
@5/9,4/6=3347c599
@5/9,5/6=4440f50f
@6/9,0/2=f2b3d847
@6/9,1/2=425e9ef8
@7/9,0/2=f5862e69
@8/9,0/3=35925f62
@8/9,1/3=f3cb7e8a
@8/9,2/3=387c0b0
', '2026-12-24 12:00:13.858514+00');
INSERT INTO public.new_buttons VALUES (36, 2, 1798609509, NULL, '@0/6,0/6=d2bb5dc5
@0/6,1/6=a5bc6d53
@0/6,2/6=3cb53ce9
@0/6,3/6=4bb20c7f
@0/6,4/6=d5d699dc
@0/6,5/6=a2d1a94a
@1/6,0/6=3bd8f8f0
@1/6,1/6=4cdfc866
@1/6,2/6=dc60d5f7
@1/6,3/6=ab67e561
@1/6,4/6=61c6302
@1/6,5/6=711b5394
@2/6,0/6=e812022e
@2/6,1/6=9f1532b8
@2/6,2/6=171a71b
@2/6,3/6=7676978d
@2/6,4/6=ef7fc637
@2/6,5/6=9878f6a1
@3/6,0/6=8c7eb30
@3/6,1/6=7fc0dba6
@3/6,2/6=2d3130c1
@3/6,3/6=5a360057
@3/6,4/6=c33f51ed
@3/6,5/6=b438617b
@4/6,0/6=2a5cf4d8
@4/6,1/6=5d5bc44e
@4/6,2/6=c45295f4
@4/6,3/6=b355a562
@4/6,4/6=23eab8f3
@4/6,5/6=54ed8865
@5/6,0/6=342a0180
@5/6,1/6=432d3116
@5/6,2/6=da2460ac
@5/6,3/6=ad23503a
@5/6,4/6=3347c599
@5/6,5/6=4440f50f
', '2026-12-24 12:00:14.899909+00');
INSERT INTO public.new_buttons VALUES (37, 2, 1798609511, NULL, '@0/4,0/1=c19ad98
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=f9496c68
', '2026-12-24 12:00:15.027651+00');
INSERT INTO public.new_buttons VALUES (38, 3, 1798609500, NULL, '@0/9,0/6=ffe320b7
@0/9,1/6=88e41021
@0/9,2/6=11ed419b
@0/9,3/6=66ea710d
@0/9,4/6=f88ee4ae
@0/9,5/6=8f89d438
@1/9,0/6=16808582
@1/9,1/6=6187b514
@1/9,2/6=f138a885
@1/9,3/6=863f9813
@1/9,4/6=b83a2b6f
@1/9,5/6=cf3d1bf9
@2/9,0/6=56344a43
@2/9,1/6=21337ad5
@2/9,2/6=bf57ef76
@2/9,3/6=c850dfe0
@2/9,4/6=51598e5a
@2/9,5/6=265ebecc
@3/9,0/6=b6e1a35d
@3/9,1/6=c1e693cb
@3/9,2/6=931778ac
@3/9,3/6=e410483a
@3/9,4/6=7d191980
@3/9,5/6=a1e2916
@4/9,0/6=947abcb5
@4/9,1/6=e37d8c23
@4/9,2/6=7a74dd99
@4/9,3/6=d73ed0f
@4/9,4/6=9dccf09e
@4/9,5/6=eacbc008
@5/9,0/6=8a0c49ed
@5/9,1/6=fd0b797b
@5/9,2/6=640228c1
@5/9,3/6=13051857
@5/9,4/6=8d618df4
@5/9,5/6=fa66bd62
@6/9,0/2=65933cb9
@6/9,1/2=d57e7a06
@7/9,0/2=d8de531b
@8/9,0/3=a2b2bb9c
@8/9,1/3=64eb9a74
@8/9,2/3=387c0b0
', '2026-12-24 12:00:16.05458+00');
INSERT INTO public.new_buttons VALUES (39, 3, 1798609502, NULL, '@0/1,0/2=a395d3cf
@0/1,1/2=d492e359
', '2026-12-24 12:00:17.078006+00');
INSERT INTO public.new_buttons VALUES (40, 3, 1798609500, NULL, '@0/6,0/6=ffe320b7
@0/6,1/6=88e41021
@0/6,2/6=11ed419b
@0/6,3/6=66ea710d
@0/6,4/6=f88ee4ae
@0/6,5/6=8f89d438
@1/6,0/6=16808582
@1/6,1/6=6187b514
@1/6,2/6=f138a885
@1/6,3/6=863f9813
@1/6,4/6=b83a2b6f
@1/6,5/6=cf3d1bf9
@2/6,0/6=56344a43
@2/6,1/6=21337ad5
@2/6,2/6=bf57ef76
@2/6,3/6=c850dfe0
@2/6,4/6=51598e5a
@2/6,5/6=265ebecc
@3/6,0/6=b6e1a35d
@3/6,1/6=c1e693cb
@3/6,2/6=931778ac
@3/6,3/6=e410483a
@3/6,4/6=7d191980
@3/6,5/6=a1e2916
@4/6,0/6=947abcb5
@4/6,1/6=e37d8c23
@4/6,2/6=7a74dd99
@4/6,3/6=d73ed0f
@4/6,4/6=9dccf09e
@4/6,5/6=eacbc008
@5/6,0/6=8a0c49ed
@5/6,1/6=fd0b797b
@5/6,2/6=640228c1
@5/6,3/6=13051857
@5/6,4/6=8d618df4
@5/6,5/6=fa66bd62
', '2026-12-24 12:00:18.190524+00');
INSERT INTO public.new_buttons VALUES (41, 3, 1798609503, NULL, '@0/4,0/1=c19ad98
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=476f2405
', '2026-12-24 12:00:18.311507+00');
INSERT INTO public.new_buttons VALUES (42, 1, 1798609513, NULL, '@1/2,0/3=812d2f43
@1/2,1/3=47740eab
@1/2,2/3=387c0b0
', '2026-12-25 12:00:01.072661+00');
INSERT INTO public.new_buttons VALUES (43, 1, 1798609515, NULL, '@0/4,0/1=5af8d6b
@1/4,1/2=e1242af9
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=b42797e0
', '2026-12-25 12:00:02.194759+00');
INSERT INTO public.new_buttons VALUES (44, 1, 1798609517, NULL, '@1/2,0/3=c21e3bb9
@1/2,1/3=97e66183
@1/2,2/3=387c0b0
', '2026-12-25 12:00:03.271657+00');
INSERT INTO public.new_buttons VALUES (45, 1, 1798609519, NULL, '@0/1,0/2=c2664389
@0/1,1/2=b561731f
', '2026-12-25 12:00:04.314974+00');
INSERT INTO public.new_buttons VALUES (46, 1, 1798609520, NULL, '@0/3,0/2=5af8d6b
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=284552eb
', '2026-12-25 12:00:05.374316+00');
INSERT INTO public.new_buttons VALUES (47, 1, 1798609522, NULL, '@0/7,0/4=93f7604
@0/7,1/4=7e384692
@0/7,2/4=e7311728
@0/7,3/4=903627be
@1/7,0/4=e52b21d
@1/7,1/4=7955828b
@1/7,2/4=e05cd331
@1/7,3/4=975be3a7
@2/7,0/4=7e4fe36
@2/7,1/4=70e3cea0
@2/7,2/4=eaa4150f
@2/7,3/4=9da32599
@3/7,0/4=4aa7423
@3/7,1/4=73ad44b5
@3/7,2/4=edc9d116
@3/7,3/4=9acee180
@4/7,0/2=10bf0bb5
@4/7,1/2=2d6196cf
@5/7,0/2=360d7075
@6/7,0/3=e6909ace
@6/7,1/3=b368c0f4
@6/7,2/3=387c0b0
', '2026-12-25 12:00:06.434407+00');
INSERT INTO public.new_buttons VALUES (48, 1, 1798609524, NULL, '@0/7,0/4=93f7604
@0/7,1/4=7e384692
@0/7,2/4=e7311728
@0/7,3/4=903627be
@1/7,0/4=e52b21d
@1/7,1/4=7955828b
@1/7,2/4=e05cd331
@1/7,3/4=975be3a7
@2/7,0/4=7e4fe36
@2/7,1/4=70e3cea0
@2/7,2/4=eaa4150f
@2/7,3/4=9da32599
@3/7,0/4=4aa7423
@3/7,1/4=73ad44b5
@3/7,2/4=edc9d116
@3/7,3/4=9acee180
@4/7,0/2=10bf0bb5
@4/7,1/2=2d6196cf
@5/7,0/2=360d7075
@6/7,0/3=e6909ace
@6/7,1/3=b368c0f4
@6/7,2/3=387c0b0
', '2026-12-25 12:00:07.456277+00');
INSERT INTO public.new_buttons VALUES (49, 1, 1798609526, NULL, '@0/7,0/4=93f7604
@0/7,1/4=7e384692
@0/7,2/4=e7311728
@0/7,3/4=903627be
@1/7,0/4=e52b21d
@1/7,1/4=7955828b
@1/7,2/4=e05cd331
@1/7,3/4=975be3a7
@2/7,0/4=7e4fe36
@2/7,1/4=70e3cea0
@2/7,2/4=eaa4150f
@2/7,3/4=9da32599
@3/7,0/4=4aa7423
@3/7,1/4=73ad44b5
@3/7,2/4=edc9d116
@3/7,3/4=9acee180
@4/7,0/2=10bf0bb5
@4/7,1/2=2d6196cf
@5/7,0/2=360d7075
@6/7,0/3=e6909ace
@6/7,1/3=b368c0f4
@6/7,2/3=387c0b0
', '2026-12-25 12:00:08.484569+00');
INSERT INTO public.new_buttons VALUES (50, 1, 1798609526, NULL, '@0/4,0/4=93f7604
@0/4,1/4=7e384692
@0/4,2/4=e7311728
@0/4,3/4=903627be
@1/4,0/4=e52b21d
@1/4,1/4=7955828b
@1/4,2/4=e05cd331
@1/4,3/4=975be3a7
@2/4,0/4=7e4fe36
@2/4,1/4=70e3cea0
@2/4,2/4=eaa4150f
@2/4,3/4=9da32599
@3/4,0/4=4aa7423
@3/4,1/4=73ad44b5
@3/4,2/4=edc9d116
@3/4,3/4=9acee180
', '2026-12-25 12:00:09.576146+00');
INSERT INTO public.new_buttons VALUES (51, 1, 1798609528, NULL, '@0/3,0/2=3b80e004
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=c4e70f95
', '2026-12-25 12:00:09.732503+00');
INSERT INTO public.new_buttons VALUES (52, 1, 1798609530, NULL, '@0/7,0/4=1cecb6f6
@0/7,1/4=6beb8660
@0/7,2/4=f2e2d7da
@0/7,3/4=85e5e74c
@1/7,0/4=1b8172ef
@1/7,1/4=6c864279
@1/7,2/4=f58f13c3
@1/7,3/4=82882355
@2/7,0/4=12373ec4
@2/7,1/4=65300e52
@2/7,2/4=b90255ff
@2/7,3/4=ce056569
@3/7,0/4=570c34d3
@3/7,1/4=200b0445
@3/7,2/4=be6f91e6
@3/7,3/4=c968a170
@4/7,0/2=4b487db9
@4/7,1/2=7696e0c3
@5/7,0/2=23deb087
@6/7,0/3=bd67ecc2
@6/7,1/3=e89fb6f8
@6/7,2/3=387c0b0
', '2026-12-25 12:00:10.772175+00');
INSERT INTO public.new_buttons VALUES (53, 1, 1798609532, NULL, '@0/1,0/2=f9499ed2
@0/1,1/2=8e4eae44
', '2026-12-25 12:00:11.801161+00');
INSERT INTO public.new_buttons VALUES (54, 1, 1798609530, NULL, '@0/4,0/4=1cecb6f6
@0/4,1/4=6beb8660
@0/4,2/4=f2e2d7da
@0/4,3/4=85e5e74c
@1/4,0/4=1b8172ef
@1/4,1/4=6c864279
@1/4,2/4=f58f13c3
@1/4,3/4=82882355
@2/4,0/4=12373ec4
@2/4,1/4=65300e52
@2/4,2/4=b90255ff
@2/4,3/4=ce056569
@3/4,0/4=570c34d3
@3/4,1/4=200b0445
@3/4,2/4=be6f91e6
@3/4,3/4=c968a170
', '2026-12-25 12:00:12.883589+00');
INSERT INTO public.new_buttons VALUES (55, 1, 1798609533, NULL, '@0/3,0/2=3b80e004
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=97414f65
', '2026-12-25 12:00:13.048722+00');
INSERT INTO public.new_buttons VALUES (56, 2, 1798609513, NULL, '@1/2,0/3=a094b80e
@1/2,1/3=f56ce234
@1/2,2/3=387c0b0
', '2026-12-25 12:00:14.067739+00');
INSERT INTO public.new_buttons VALUES (57, 2, 1798609515, NULL, '@0/4,0/1=5af8d6b
@1/4,1/2=191fd791
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=f5971baa
', '2026-12-25 12:00:15.103568+00');
INSERT INTO public.new_buttons VALUES (58, 2, 1798609517, NULL, '@1/2,0/3=eb9ee6c0
@1/2,1/3=2dc7c728
@1/2,2/3=387c0b0
', '2026-12-25 12:00:16.137964+00');
INSERT INTO public.new_buttons VALUES (59, 2, 1798609519, NULL, '@0/1,0/2=c5ef802
@0/1,1/2=7b59c894
', '2026-12-25 12:00:17.169524+00');
INSERT INTO public.new_buttons VALUES (30, 2, 1798609499, NULL, '@0/9,0/6=d2bb5dc5
@0/9,1/6=a5bc6d53
@0/9,2/6=3cb53ce9
@0/9,3/6=4bb20c7f
@0/9,4/6=d5d699dc
@0/9,5/6=a2d1a94a
@1/9,0/6=3bd8f8f0
@1/9,1/6=4cdfc866
@1/9,2/6=dc60d5f7
@1/9,3/6=ab67e561
@1/9,4/6=61c6302
@1/9,5/6=711b5394
@2/9,0/6=e812022e
@2/9,1/6=9f1532b8
@2/9,2/6=171a71b
@2/9,3/6=7676978d
@2/9,4/6=ef7fc637
@2/9,5/6=9878f6a1
@3/9,0/6=8c7eb30
@3/9,1/6=7fc0dba6
@3/9,2/6=2d3130c1
@3/9,3/6=5a360057
@3/9,4/6=c33f51ed
@3/9,5/6=b438617b
@4/9,0/6=2a5cf4d8
@4/9,1/6=5d5bc44e
@4/9,2/6=c45295f4
@4/9,3/6=b355a562
@4/9,4/6=23eab8f3
@4/9,5/6=54ed8865
@5/9,0/6=342a0180
@5/9,1/6=432d3116
@5/9,2/6=da2460ac
@5/9,3/6=ad23503a
@5/9,4/6=3347c599
@5/9,5/6=4440f50f
@6/9,0/2=f2b3d847
@6/9,1/2=425e9ef8
@7/9,0/2=f5862e69
@8/9,0/3=35925f62
@8/9,1/3=f3cb7e8a
@8/9,2/3=387c0b0
', '2026-12-24 12:00:08.750296+00');
INSERT INTO public.new_buttons VALUES (31, 2, 1798609501, NULL, '@0/9,0/6=d2bb5dc5
@0/9,1/6=a5bc6d53
@0/9,2/6=3cb53ce9
@0/9,3/6=4bb20c7f
@0/9,4/6=d5d699dc
@0/9,5/6=a2d1a94a
@1/9,0/6=3bd8f8f0
@1/9,1/6=4cdfc866
@1/9,2/6=dc60d5f7
@1/9,3/6=ab67e561
@1/9,4/6=61c6302
@1/9,5/6=711b5394
@2/9,0/6=e812022e
@2/9,1/6=9f1532b8
@2/9,2/6=171a71b
@2/9,3/6=7676978d
@2/9,4/6=ef7fc637
@2/9,5/6=9878f6a1
@3/9,0/6=8c7eb30
@3/9,1/6=7fc0dba6
@3/9,2/6=2d3130c1
@3/9,3/6=5a360057
@3/9,4/6=c33f51ed
@3/9,5/6=b438617b
@4/9,0/6=2a5cf4d8
@4/9,1/6=5d5bc44e
@4/9,2/6=c45295f4
@4/9,3/6=b355a562
@4/9,4/6=23eab8f3
@4/9,5/6=54ed8865
@5/9,0/6=342a0180
@5/9,1/6=432d3116
@5/9,2/6=da2460ac
@5/9,3/6=ad23503a
@5/9,4/6=3347c599
@5/9,5/6=4440f50f
@6/9,0/2=f2b3d847
@6/9,1/2=425e9ef8
@7/9,0/2=f5862e69
@8/9,0/3=35925f62
@8/9,1/3=f3cb7e8a
@8/9,2/3=387c0b0
', '2026-12-24 12:00:09.767058+00');
INSERT INTO public.new_buttons VALUES (32, 2, 1798609503, NULL, '@0/9,0/6=d2bb5dc5
@0/9,1/6=a5bc6d53
@0/9,2/6=3cb53ce9
@0/9,3/6=4bb20c7f
@0/9,4/6=d5d699dc
@0/9,5/6=a2d1a94a
@1/9,0/6=3bd8f8f0
@1/9,1/6=4cdfc866
@1/9,2/6=dc60d5f7
@1/9,3/6=ab67e561
@1/9,4/6=61c6302
@1/9,5/6=711b5394
@2/9,0/6=e812022e
@2/9,1/6=9f1532b8
@2/9,2/6=171a71b
@2/9,3/6=7676978d
@2/9,4/6=ef7fc637
@2/9,5/6=9878f6a1
@3/9,0/6=8c7eb30
@3/9,1/6=7fc0dba6
@3/9,2/6=2d3130c1
@3/9,3/6=5a360057
@3/9,4/6=c33f51ed
@3/9,5/6=b438617b
@4/9,0/6=2a5cf4d8
@4/9,1/6=5d5bc44e
@4/9,2/6=c45295f4
@4/9,3/6=b355a562
@4/9,4/6=23eab8f3
@4/9,5/6=54ed8865
@5/9,0/6=342a0180
@5/9,1/6=432d3116
@5/9,2/6=da2460ac
@5/9,3/6=ad23503a
@5/9,4/6=3347c599
@5/9,5/6=4440f50f
@6/9,0/2=f2b3d847
@6/9,1/2=425e9ef8
@7/9,0/2=f5862e69
@8/9,0/3=35925f62
@8/9,1/3=f3cb7e8a
@8/9,2/3=387c0b0
', '2026-12-24 12:00:10.778912+00');
INSERT INTO public.new_buttons VALUES (33, 2, 1798609505, NULL, '@0/9,0/6=d2bb5dc5
@0/9,1/6=a5bc6d53
@0/9,2/6=3cb53ce9
@0/9,3/6=4bb20c7f
@0/9,4/6=d5d699dc
@0/9,5/6=a2d1a94a
@1/9,0/6=3bd8f8f0
@1/9,1/6=4cdfc866
@1/9,2/6=dc60d5f7
@1/9,3/6=ab67e561
@1/9,4/6=61c6302
@1/9,5/6=711b5394
@2/9,0/6=e812022e
@2/9,1/6=9f1532b8
@2/9,2/6=171a71b
@2/9,3/6=7676978d
@2/9,4/6=ef7fc637
@2/9,5/6=9878f6a1
@3/9,0/6=8c7eb30
@3/9,1/6=7fc0dba6
@3/9,2/6=2d3130c1
@3/9,3/6=5a360057
@3/9,4/6=c33f51ed
@3/9,5/6=b438617b
@4/9,0/6=2a5cf4d8
@4/9,1/6=5d5bc44e
@4/9,2/6=c45295f4
@4/9,3/6=b355a562
@4/9,4/6=23eab8f3
@4/9,5/6=54ed8865
@5/9,0/6=342a0180
@5/9,1/6=432d3116
@5/9,2/6=da2460ac
@5/9,3/6=ad23503a
@5/9,4/6=3347c599
@5/9,5/6=4440f50f
@6/9,0/2=f2b3d847
@6/9,1/2=425e9ef8
@7/9,0/2=f5862e69
@8/9,0/3=35925f62
@8/9,1/3=f3cb7e8a
@8/9,2/3=387c0b0
', '2026-12-24 12:00:11.798165+00');
INSERT INTO public.new_buttons VALUES (34, 2, 1798609507, NULL, '@0/9,0/6=d2bb5dc5
@0/9,1/6=a5bc6d53
@0/9,2/6=3cb53ce9
@0/9,3/6=4bb20c7f
@0/9,4/6=d5d699dc
@0/9,5/6=a2d1a94a
@1/9,0/6=3bd8f8f0
@1/9,1/6=4cdfc866
@1/9,2/6=dc60d5f7
@1/9,3/6=ab67e561
@1/9,4/6=61c6302
@1/9,5/6=711b5394
@2/9,0/6=e812022e
@2/9,1/6=9f1532b8
@2/9,2/6=171a71b
@2/9,3/6=7676978d
@2/9,4/6=ef7fc637
@2/9,5/6=9878f6a1
@3/9,0/6=8c7eb30
@3/9,1/6=7fc0dba6
@3/9,2/6=2d3130c1
@3/9,3/6=5a360057
@3/9,4/6=c33f51ed
@3/9,5/6=b438617b
@4/9,0/6=2a5cf4d8
@4/9,1/6=5d5bc44e
@4/9,2/6=c45295f4
@4/9,3/6=b355a562
@4/9,4/6=23eab8f3
@4/9,5/6=54ed8865
@5/9,0/6=342a0180
@5/9,1/6=432d3116
@5/9,2/6=da2460ac
@5/9,3/6=ad23503a
@5/9,4/6=3347c599
@5/9,5/6=4440f50f
@6/9,0/2=f2b3d847
@6/9,1/2=425e9ef8
@7/9,0/2=f5862e69
@8/9,0/3=35925f62
@8/9,1/3=f3cb7e8a
@8/9,2/3=387c0b0
', '2026-12-24 12:00:12.827626+00');
INSERT INTO public.new_buttons VALUES (85, 3, 1798609516, NULL, '@0/5,0/5=dbcb6cc6
@0/5,1/5=e6ab4576
@0/5,2/5=a10b3fa6
@0/5,3/5=9c6b1616
@0/5,4/5=2e4bca06
@1/5,0/5=da0906f1
@1/5,1/5=e7692f41
@1/5,2/5=a0c95591
@1/5,3/5=9da97c21
@1/5,4/5=2f89a031
@2/5,0/5=d84fb8a8
@2/5,1/5=e52f9118
@2/5,2/5=a28febc8
@2/5,3/5=9fefc278
@2/5,4/5=2dcf1e68
@3/5,0/1=754fc556
@4/5,0/2=e4246ceb
@4/5,1/2=387c0b0
', '2026-12-25 12:00:42.180113+00');
INSERT INTO public.new_buttons VALUES (86, 3, 1798609518, NULL, '@0/5,0/5=d0b668b6
@0/5,1/5=edd64106
@0/5,2/5=aa763bd6
@0/5,3/5=97161266
@0/5,4/5=2536ce76
@1/5,0/5=d1740281
@1/5,1/5=ec142b31
@1/5,2/5=abb451e1
@1/5,3/5=96d47851
@1/5,4/5=24f4a441
@2/5,0/5=d332bcd8
@2/5,1/5=ee529568
@2/5,2/5=a9f2efb8
@2/5,3/5=9492c608
@2/5,4/5=26b21a18
@3/5,0/1=764e94d3
@4/5,0/2=ca6abfb1
@4/5,1/2=387c0b0
', '2026-12-25 12:00:43.234511+00');
INSERT INTO public.new_buttons VALUES (87, 3, 1798609519, NULL, '@0/6,0/5=350efd2e
@0/6,1/5=86ed49e
@0/6,2/5=4fceae4e
@0/6,3/5=72ae87fe
@0/6,4/5=c08e5bee
@1/6,0/5=34cc9719
@1/6,1/5=9acbea9
@1/6,2/5=4e0cc479
@1/6,3/5=736cedc9
@1/6,4/5=c14c31d9
@2/6,0/5=368a2940
@2/6,1/5=bea00f0
@2/6,2/5=4c4a7a20
@2/6,3/5=712a5390
@2/6,4/5=c30a8f80
@3/6,0/1=59df5e17
@4/6,0/2=501fa175
@4/6,1/2=ce30538b
@5/6,0/2=c8b4f7aa
@5/6,1/2=387c0b0
', '2026-12-25 12:00:44.375716+00');
INSERT INTO public.new_buttons VALUES (88, 900, 1798609500, NULL, '@0/4,0/1=e95519b3
@1/4,0/1=63795ae1
@2/4,0/1=ec8e63fe
@3/4,0/2=b7180cca
@3/4,1/2=f60641e
', '2026-12-25 12:00:45.480095+00');
INSERT INTO public.new_buttons VALUES (89, 1, 1798609538, NULL, '@1/2,0/3=d5b73d12
@1/2,1/3=13ee1cfa
@1/2,2/3=387c0b0
', '2026-12-25 12:00:46.511295+00');
INSERT INTO public.new_buttons VALUES (90, 1, 1798609540, NULL, '@1/2,0/3=d5b73d12
@1/2,1/3=13ee1cfa
@1/2,2/3=387c0b0
', '2026-12-25 12:00:47.534035+00');
INSERT INTO public.new_buttons VALUES (91, 1, 1798609542, NULL, '@1/2,0/3=7e629cc1
@1/2,1/3=b83bbd29
@1/2,2/3=387c0b0
', '2026-12-25 12:00:48.624274+00');
INSERT INTO public.new_buttons VALUES (92, 1, 1798609544, NULL, '@1/2,0/3=7e629cc1
@1/2,1/3=b83bbd29
@1/2,2/3=387c0b0
', '2026-12-25 12:00:49.654533+00');
INSERT INTO public.new_buttons VALUES (93, 1, 1798609546, NULL, '@1/2,0/3=b2ecb79f
@1/2,1/3=74b59677
@1/2,2/3=387c0b0
', '2026-12-25 12:00:50.727976+00');
INSERT INTO public.new_buttons VALUES (94, 1, 1798609548, NULL, '@1/2,0/3=b2ecb79f
@1/2,1/3=74b59677
@1/2,2/3=387c0b0
', '2026-12-25 12:00:51.767401+00');
INSERT INTO public.new_buttons VALUES (95, 1, 1798609550, NULL, '@0/1,0/1=d086fab6
', '2026-12-25 12:00:52.795778+00');
INSERT INTO public.new_buttons VALUES (96, 1, 1798609552, NULL, '@0/8,0/5=8a332dd
@0/8,1/5=7fa4024b
@0/8,2/5=e6ad53f1
@0/8,3/5=91aa6367
@0/8,4/5=fcef6c4
@1/8,0/5=78c9c652
@1/8,1/5=e1c097e8
@1/8,2/5=96c7a77e
@1/8,3/5=678baef
@1/8,4/5=717f8a79
@2/8,0/5=15aae33b
@2/8,1/5=62add3ad
@2/8,2/5=fba48217
@2/8,3/5=8ca3b281
@2/8,4/5=12c72722
@3/8,0/5=65c017b4
@3/8,1/5=fcc9460e
@3/8,2/5=8bce7698
@3/8,3/5=1b716b09
@3/8,4/5=6c765b9f
@4/8,0/5=3e87b0f8
@4/8,1/5=4980806e
@4/8,2/5=d089d1d4
@4/8,3/5=a78ee142
@4/8,4/5=39ea74e1
@5/8,0/2=22b2110f
@5/8,1/2=925f57b0
@6/8,0/2=2f9e4171
@7/8,0/3=e593962a
@7/8,1/3=23cab7c2
@7/8,2/3=387c0b0
', '2026-12-25 12:00:54.838856+00');
INSERT INTO public.new_buttons VALUES (97, 1, 1798609554, NULL, '@0/8,0/5=8a332dd
@0/8,1/5=7fa4024b
@0/8,2/5=e6ad53f1
@0/8,3/5=91aa6367
@0/8,4/5=fcef6c4
@1/8,0/5=78c9c652
@1/8,1/5=e1c097e8
@1/8,2/5=96c7a77e
@1/8,3/5=678baef
@1/8,4/5=717f8a79
@2/8,0/5=15aae33b
@2/8,1/5=62add3ad
@2/8,2/5=fba48217
@2/8,3/5=8ca3b281
@2/8,4/5=12c72722
@3/8,0/5=65c017b4
@3/8,1/5=fcc9460e
@3/8,2/5=8bce7698
@3/8,3/5=1b716b09
@3/8,4/5=6c765b9f
@4/8,0/5=3e87b0f8
@4/8,1/5=4980806e
@4/8,2/5=d089d1d4
@4/8,3/5=a78ee142
@4/8,4/5=39ea74e1
@5/8,0/2=22b2110f
@5/8,1/2=925f57b0
@6/8,0/2=589971e7
@7/8,0/3=e593962a
@7/8,1/3=23cab7c2
@7/8,2/3=387c0b0
', '2026-12-25 12:00:55.867995+00');
INSERT INTO public.new_buttons VALUES (98, -1004000000001, 1798609501, 11, '@0/1,0/1=53f32007
', '2026-12-25 12:01:03.174047+00');
INSERT INTO public.new_buttons VALUES (99, -1004000000001, 1798609503, 12, '@0/2,0/1=fda9220c
@1/2,0/1=8fabab2f
', '2026-12-25 12:01:04.279169+00');
INSERT INTO public.new_buttons VALUES (100, -1004000000001, 1798609505, 11, '@1/3,0/2=c3eeea6b
@1/3,1/2=c22c805c
@2/3,0/2=49d0b62f
@2/3,1/2=be116530
', '2026-12-25 12:01:05.316256+00');
INSERT INTO public.new_buttons VALUES (101, -1004000000001, 1798609507, 11, '@0/1,0/1=c459fe8a
', '2026-12-25 12:01:07.488501+00');
INSERT INTO public.new_buttons VALUES (102, -1004000000001, 1798609509, 11, '@0/1,0/1=c459fe8a
', '2026-12-25 12:01:08.544387+00');
INSERT INTO public.new_buttons VALUES (103, 12, 1798609501, NULL, '@1/2,0/3=b2d92418
@1/2,1/3=748005f0
@1/2,2/3=387c0b0
', '2026-12-25 12:01:09.61423+00');
INSERT INTO public.new_buttons VALUES (61, 2, 1798609522, NULL, '@0/7,0/4=80bba807
@0/7,1/4=f7bc9891
@0/7,2/4=6eb5c92b
@0/7,3/4=19b2f9bd
@1/7,0/4=87d66c1e
@1/7,1/4=f0d15c88
@1/7,2/4=69d80d32
@1/7,3/4=1edf3da4
@2/7,0/4=8e602035
@2/7,1/4=f96710a3
@2/7,2/4=7324c06b
@2/7,3/4=423f0fd
@3/7,0/4=9d2aa147
@3/7,1/4=ea2d91d1
@3/7,2/4=74490472
@3/7,3/4=34e34e4
@4/7,0/2=38f49395
@4/7,1/2=8819d52a
@5/7,0/2=a786dbab
@6/7,0/3=ffd514b0
@6/7,1/3=398c3558
@6/7,2/3=387c0b0
', '2026-12-25 12:00:19.225679+00');
INSERT INTO public.new_buttons VALUES (62, 2, 1798609524, NULL, '@0/7,0/4=80bba807
@0/7,1/4=f7bc9891
@0/7,2/4=6eb5c92b
@0/7,3/4=19b2f9bd
@1/7,0/4=87d66c1e
@1/7,1/4=f0d15c88
@1/7,2/4=69d80d32
@1/7,3/4=1edf3da4
@2/7,0/4=8e602035
@2/7,1/4=f96710a3
@2/7,2/4=7324c06b
@2/7,3/4=423f0fd
@3/7,0/4=9d2aa147
@3/7,1/4=ea2d91d1
@3/7,2/4=74490472
@3/7,3/4=34e34e4
@4/7,0/2=38f49395
@4/7,1/2=8819d52a
@5/7,0/2=a786dbab
@6/7,0/3=ffd514b0
@6/7,1/3=398c3558
@6/7,2/3=387c0b0
', '2026-12-25 12:00:20.249827+00');
INSERT INTO public.new_buttons VALUES (63, 2, 1798609526, NULL, '@0/7,0/4=80bba807
@0/7,1/4=f7bc9891
@0/7,2/4=6eb5c92b
@0/7,3/4=19b2f9bd
@1/7,0/4=87d66c1e
@1/7,1/4=f0d15c88
@1/7,2/4=69d80d32
@1/7,3/4=1edf3da4
@2/7,0/4=8e602035
@2/7,1/4=f96710a3
@2/7,2/4=7324c06b
@2/7,3/4=423f0fd
@3/7,0/4=9d2aa147
@3/7,1/4=ea2d91d1
@3/7,2/4=74490472
@3/7,3/4=34e34e4
@4/7,0/2=38f49395
@4/7,1/2=8819d52a
@5/7,0/2=a786dbab
@6/7,0/3=ffd514b0
@6/7,1/3=398c3558
@6/7,2/3=387c0b0
', '2026-12-25 12:00:21.275316+00');
INSERT INTO public.new_buttons VALUES (64, 2, 1798609526, NULL, '@0/4,0/4=80bba807
@0/4,1/4=f7bc9891
@0/4,2/4=6eb5c92b
@0/4,3/4=19b2f9bd
@1/4,0/4=87d66c1e
@1/4,1/4=f0d15c88
@1/4,2/4=69d80d32
@1/4,3/4=1edf3da4
@2/4,0/4=8e602035
@2/4,1/4=f96710a3
@2/4,2/4=7324c06b
@2/4,3/4=423f0fd
@3/4,0/4=9d2aa147
@3/4,1/4=ea2d91d1
@3/4,2/4=74490472
@3/4,3/4=34e34e4
', '2026-12-25 12:00:22.30059+00');
INSERT INTO public.new_buttons VALUES (65, 2, 1798609528, NULL, '@0/3,0/2=3b80e004
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=8c71cf01
', '2026-12-25 12:00:22.412844+00');
INSERT INTO public.new_buttons VALUES (66, 2, 1798609530, NULL, '@0/7,0/4=5f647e77
@0/7,1/4=28634ee1
@0/7,2/4=b16a1f5b
@0/7,3/4=c66d2fcd
@1/7,0/4=5809ba6e
@1/7,1/4=2f0e8af8
@1/7,2/4=b607db42
@1/7,3/4=c100ebd4
@2/7,0/4=51bff645
@2/7,1/4=26b8c6d3
@2/7,2/4=23fe6e81
@2/7,3/4=54f95e17
@3/7,0/4=cdf00fad
@3/7,1/4=baf73f3b
@3/7,2/4=2493aa98
@3/7,3/4=53949a0e
@4/7,0/2=d12629a6
@4/7,1/2=61cb6f19
@5/7,0/2=78590ddb
@6/7,0/3=1607ae83
@6/7,1/3=d05e8f6b
@6/7,2/3=387c0b0
', '2026-12-25 12:00:23.444632+00');
INSERT INTO public.new_buttons VALUES (67, 2, 1798609532, NULL, '@0/1,0/2=828877a
@0/1,1/2=7f2fb7ec
', '2026-12-25 12:00:24.468301+00');
INSERT INTO public.new_buttons VALUES (68, 2, 1798609530, NULL, '@0/4,0/4=5f647e77
@0/4,1/4=28634ee1
@0/4,2/4=b16a1f5b
@0/4,3/4=c66d2fcd
@1/4,0/4=5809ba6e
@1/4,1/4=2f0e8af8
@1/4,2/4=b607db42
@1/4,3/4=c100ebd4
@2/4,0/4=51bff645
@2/4,1/4=26b8c6d3
@2/4,2/4=23fe6e81
@2/4,3/4=54f95e17
@3/4,0/4=cdf00fad
@3/4,1/4=baf73f3b
@3/4,2/4=2493aa98
@3/4,3/4=53949a0e
', '2026-12-25 12:00:25.508507+00');
INSERT INTO public.new_buttons VALUES (69, 2, 1798609533, NULL, '@0/3,0/2=3b80e004
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=dcab61eb
', '2026-12-25 12:00:25.638251+00');
INSERT INTO public.new_buttons VALUES (70, 3, 1798609505, NULL, '@0/1,0/1=387c0b0
', '2026-12-25 12:00:26.736425+00');
INSERT INTO public.new_buttons VALUES (71, 2, 1798609535, NULL, '@1/2,0/3=4236fe3c
@1/2,1/3=846fdfd4
@1/2,2/3=387c0b0
', '2026-12-25 12:00:27.779703+00');
INSERT INTO public.new_buttons VALUES (72, 2, 1798609537, NULL, '@0/3,0/1=7c84cc7
@1/3,1/2=223ffb86
@2/3,0/2=8fabab2f
@2/3,1/2=387c0b0
', '2026-12-25 12:00:28.850555+00');
INSERT INTO public.new_buttons VALUES (73, 3, 1798609507, NULL, '@0/1,0/1=b860a26a
', '2026-12-25 12:00:28.873911+00');
INSERT INTO public.new_buttons VALUES (74, 3, 1798609509, NULL, '@0/1,0/1=dd56b36b
', '2026-12-25 12:00:29.940706+00');
INSERT INTO public.new_buttons VALUES (75, 3, 1798609511, NULL, '@0/5,0/2=23ae0024
@0/5,1/2=4b162c35
@1/5,0/1=d5a6d591
@2/5,0/1=d07b7509
@3/5,0/2=106dc3c0
@3/5,1/2=6133058e
@4/5,0/2=a913c64d
@4/5,1/2=dd56b36b
', '2026-12-25 12:00:31.011406+00');
INSERT INTO public.new_buttons VALUES (76, 1, 1798609535, NULL, '@0/1,0/2=94f24467
@0/1,1/2=387c0b0
', '2026-12-25 12:00:32.054787+00');
INSERT INTO public.new_buttons VALUES (77, 1, 1798609536, NULL, '@0/4,0/2=23ae0024
@0/4,1/2=4b162c35
@1/4,0/1=d5a6d591
@2/4,0/1=d07b7509
@3/4,0/2=a913c64d
@3/4,1/2=dd56b36b
', '2026-12-25 12:00:33.092079+00');
INSERT INTO public.new_buttons VALUES (78, 3, 1798609514, NULL, '@0/9,0/2=95d907d
@0/9,1/2=86bbdd07
@1/9,0/1=9a609541
@2/9,0/1=45e1cc2c
@3/9,0/1=c42d89b2
@4/9,0/1=edc9f073
@5/9,0/1=7b91623
@6/9,0/1=ce3afb23
@7/9,0/2=cd9f0ea9
@7/9,1/2=f6afc29b
@8/9,0/2=886aaaf5
@8/9,1/2=387c0b0
', '2026-12-25 12:00:34.131609+00');
INSERT INTO public.new_buttons VALUES (79, 3, 1798609514, NULL, '@2/9,0/1=32e6fcba
', '2026-12-25 12:00:35.184172+00');
INSERT INTO public.new_buttons VALUES (80, 3, 1798609514, NULL, '@3/9,0/1=b32ab924
', '2026-12-25 12:00:36.241921+00');
INSERT INTO public.new_buttons VALUES (81, 3, 1798609514, NULL, '@6/9,0/1=b93dcbb5
', '2026-12-25 12:00:37.287671+00');
INSERT INTO public.new_buttons VALUES (82, 3, 1798609514, NULL, '@0/8,0/4=1806edb5
@0/8,1/4=213f266e
@0/8,2/4=776581e8
@0/8,3/4=114ffab5
@1/8,0/4=bc38df8e
@1/8,1/4=46d73704
@1/8,2/4=27f4e485
@1/8,3/4=71ae4303
@2/8,0/4=1400ec30
@2/8,1/4=baf31d65
@2/8,2/4=401cf5ef
@2/8,3/4=6ddb0e17
@3/8,0/4=5aac34c5
@3/8,1/4=49d5e2ac
@3/8,2/4=1c8b9107
@3/8,3/4=e664798d
@4/8,0/4=489788d8
@4/8,1/4=2d3927eb
@4/8,2/4=7b63806d
@4/8,3/4=1a4053ec
@5/8,0/4=e0afbb66
@5/8,1/4=4dd89e5d
@5/8,2/4=2bf2e500
@5/8,3/4=7da84286
@6/8,0/1=337256bc
@7/8,0/2=b7ebf59c
@7/8,1/2=852bf220
', '2026-12-25 12:00:38.333137+00');
INSERT INTO public.new_buttons VALUES (83, 3, 1798609514, NULL, '@0/8,0/4=dd5ebbb
@0/8,1/4=7ad2db2d
@0/8,2/4=e3db8a97
@0/8,3/4=94dcba01
@1/8,0/4=ab82fa2
@1/8,1/4=7dbf1f34
@1/8,2/4=e4b64e8e
@1/8,3/4=93b17e18
@2/8,0/4=30e6389
@2/8,1/4=7409531f
@2/8,2/4=b17e518f
@2/8,3/4=c6796119
@3/8,0/4=5f7030a3
@3/8,1/4=28770035
@3/8,2/4=b6139596
@3/8,3/4=c114a500
@4/8,0/4=581df4ba
@4/8,1/4=2f1ac42c
@4/8,2/4=bfa5d9bd
@4/8,3/4=c8a2e92b
@5/8,0/4=9a53024c
@5/8,1/4=ed5432da
@5/8,2/4=745d6360
@5/8,3/4=35a53f6
@6/8,0/1=fb4ca804
', '2026-12-25 12:00:39.407447+00');
INSERT INTO public.new_buttons VALUES (84, 3, 1798609514, NULL, '@0/9,0/2=95d907d
@0/9,1/2=86bbdd07
@1/9,0/1=9a609541
@2/9,0/1=32e6fcba
@3/9,0/1=b32ab924
@4/9,0/1=edc9f073
@5/9,0/1=7b91623
@6/9,0/1=b93dcbb5
@7/9,0/2=cd9f0ea9
@7/9,1/2=f6afc29b
@8/9,0/2=886aaaf5
@8/9,1/2=387c0b0
', '2026-12-25 12:00:40.465756+00');
INSERT INTO public.new_buttons VALUES (105, 12, 1798609505, NULL, '@0/2,0/1=4ed51a57
@1/2,0/1=387c0b0
', '2026-12-25 12:01:11.705404+00');
INSERT INTO public.new_buttons VALUES (106, 900, 1798609501, NULL, '@0/1,0/1=75d12f0
', '2026-12-25 12:01:11.718355+00');
INSERT INTO public.new_buttons VALUES (107, 900, 1798609503, NULL, '@0/5,0/2=e82f66c9
@0/5,1/2=b90251b1
@1/5,0/1=17ef30de
@2/5,0/2=2eb1937
@2/5,1/2=ffb9cefd
@3/5,0/2=2c3fe692
@3/5,1/2=3437f41f
@4/5,0/1=f60641e
', '2026-12-25 12:01:12.780706+00');
INSERT INTO public.outbox VALUES (118, 1, 0, NULL, '{"text":"An unsent reply"}', '2026-12-25 12:01:12.842194+00', '2026-12-25 12:01:12.842194+00', 0, NULL, NULL, NULL, NULL, '2026-12-25 12:01:12.842194+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (119, 1, 0, NULL, '{"job":{"name":"review","language":"en","high_contrast":false,"round":564660064520506,"words":"en","game":{"answer":"knot","guesses":[],"strict":false},"challenge":false,"timed_out":false}}', '2026-12-25 12:01:12.842194+00', '2026-12-25 12:01:12.842194+00', 0, NULL, NULL, NULL, NULL, '2026-12-25 12:01:12.842194+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES (21, 'Rival 21', 'en', '2026-12-22', false, false, false, false, 'duel:a0e12a31c45cb752a7ab58d5', NULL, NULL, NULL, NULL, NULL, NULL, 'duel:a0e12a31c45cb752a7ab58d5', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES (22, 'Rival 22', 'en', '2026-12-22', false, false, false, false, 'duel:a0e12a31c45cb752a7ab58d5', NULL, NULL, NULL, NULL, '{"button":"join:d6b8e38b281a1f7a81015e73","at":1797768007.764257,"toast":""}', NULL, NULL, 'Europe/Berlin', NULL, '2026-12-20', NULL, 'es', 'Europe/Berlin', '2026-12-20', '2026-12-20', '2026-12-20');
INSERT INTO public.players VALUES (3, 'Player 3', 'en', '2026-12-25', true, true, true, false, 'daily', 'solve', '{"language":"en","length":5,"rows":[["crane",[0,0,0,0,0]]],"draft":["sloth",[0,0,0,0,0]],"step":897640244,"fixing":null,"refused":[]}', '2026-12-25 18:00:00+00', NULL, '{"button":"s:done:1057833557:crane","at":1798200044.253965,"toast":""}', NULL, 'solve', '+00:00', '18:00:00', '2026-12-23', NULL, NULL, NULL, NULL, NULL, '2026-12-23');
INSERT INTO public.players VALUES (900, 'Player', 'en', '2026-12-25', false, false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES (2, 'Игрок 2', 'ru', '2026-12-25', false, false, false, true, 'challenge', NULL, NULL, NULL, NULL, '{"button":"a:486413105784:1","at":1798200025.492818,"toast":""}', NULL, 'challenge', NULL, NULL, '2026-12-23', NULL, NULL, NULL, NULL, NULL, '2026-12-23');
INSERT INTO public.players VALUES (1, 'Player 1', 'en', '2026-12-25', false, false, false, false, 'fillword', NULL, NULL, NULL, NULL, '{"button":"c:2947239638247794:2","at":1798200062.094139,"toast":"S N"}', NULL, NULL, NULL, NULL, '2026-12-23', NULL, NULL, NULL, NULL, NULL, '2026-12-23');
INSERT INTO public.players VALUES (12, 'Friend 12', 'en', '2026-12-25', false, false, false, false, 'archive', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.posts VALUES (22, 'round:1647384001434307', 1798609501, '2026-12-20 12:00:10.014146+00', '@0/5,0/1=c6f0b31a
@1/5,0/1=57120679
@2/5,1/2=e4a34d12
@3/5,0/2=8fabab2f
@3/5,1/2=387c0b0
@4/5,0/1=48f04347
');
INSERT INTO public.posts VALUES (21, 'round:175747929763979', 1798609501, '2026-12-22 12:00:06.3293+00', '@1/3,1/2=a542e417
@2/3,0/2=8fabab2f
@2/3,1/2=387c0b0
');
INSERT INTO public.posts VALUES (22, 'round:178959405543956', 1798609506, '2026-12-22 12:00:08.454102+00', '@1/2,0/3=8cd8d0bd
@1/2,1/3=d9208a87
@1/2,2/3=387c0b0
');
INSERT INTO public.posts VALUES (1, 'round:714174279406847', 1798609497, '2026-12-23 12:00:02.191324+00', '@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@3/6,1/2=6ec2942
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=d4d3ff49
');
INSERT INTO public.posts VALUES (2, 'round:3772029545716953', 1798609497, '2026-12-23 12:00:04.999089+00', '@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@3/6,1/2=c03b17fc
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=550c1061
');
INSERT INTO public.posts VALUES (3, 'round:3558053914160386', 1798609498, '2026-12-23 12:00:08.120278+00', '@0/6,0/1=c6f0b31a
@1/6,0/1=7b91623
@2/6,0/1=57120679
@4/6,0/2=8fabab2f
@4/6,1/2=387c0b0
@5/6,0/1=c080455e
');
INSERT INTO public.posts VALUES (1, 'round:1375850911008982', 1798609509, '2026-12-24 12:00:06.375971+00', '@0/6,0/6=c1afacff
@0/6,1/6=b6a89c69
@0/6,2/6=2fa1cdd3
@0/6,3/6=58a6fd45
@0/6,4/6=c6c268e6
@0/6,5/6=b1c55870
@1/6,0/6=28cc09ca
@1/6,1/6=5fcb395c
@1/6,2/6=cf7424cd
@1/6,3/6=b873145b
@1/6,4/6=c003ae41
@1/6,5/6=b7049ed7
@2/6,0/6=2e0dcf6d
@2/6,1/6=590afffb
@2/6,2/6=c76e6a58
@2/6,3/6=b0695ace
@2/6,4/6=29600b74
@2/6,5/6=5e673be2
@3/6,0/6=ced82673
@3/6,1/6=b9df16e5
@3/6,2/6=eb2efd82
@3/6,3/6=9c29cd14
@3/6,4/6=5209cae
@3/6,5/6=7227ac38
@4/6,0/6=ec43399b
@4/6,1/6=9b44090d
@4/6,2/6=24d58b7
@4/6,3/6=754a6821
@4/6,4/6=e5f575b0
@4/6,5/6=92f24526
@5/6,0/6=f235ccc3
@5/6,1/6=8532fc55
@5/6,2/6=1c3badef
@5/6,3/6=6b3c9d79
@5/6,4/6=f55808da
@5/6,5/6=825f384c
');
INSERT INTO public.posts VALUES (3, 'round:2009930045058266', 1798609500, '2026-12-24 12:00:16.057132+00', '@0/6,0/6=ffe320b7
@0/6,1/6=88e41021
@0/6,2/6=11ed419b
@0/6,3/6=66ea710d
@0/6,4/6=f88ee4ae
@0/6,5/6=8f89d438
@1/6,0/6=16808582
@1/6,1/6=6187b514
@1/6,2/6=f138a885
@1/6,3/6=863f9813
@1/6,4/6=b83a2b6f
@1/6,5/6=cf3d1bf9
@2/6,0/6=56344a43
@2/6,1/6=21337ad5
@2/6,2/6=bf57ef76
@2/6,3/6=c850dfe0
@2/6,4/6=51598e5a
@2/6,5/6=265ebecc
@3/6,0/6=b6e1a35d
@3/6,1/6=c1e693cb
@3/6,2/6=931778ac
@3/6,3/6=e410483a
@3/6,4/6=7d191980
@3/6,5/6=a1e2916
@4/6,0/6=947abcb5
@4/6,1/6=e37d8c23
@4/6,2/6=7a74dd99
@4/6,3/6=d73ed0f
@4/6,4/6=9dccf09e
@4/6,5/6=eacbc008
@5/6,0/6=8a0c49ed
@5/6,1/6=fd0b797b
@5/6,2/6=640228c1
@5/6,3/6=13051857
@5/6,4/6=8d618df4
@5/6,5/6=fa66bd62
');
INSERT INTO public.posts VALUES (1, 'round:1348200209254902', 1798609515, '2026-12-25 12:00:02.196768+00', '@0/4,0/1=5af8d6b
@1/4,1/2=e1242af9
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=b42797e0
');
INSERT INTO public.posts VALUES (1, 'round:564660064520506', 1798609520, '2026-12-25 12:00:05.375996+00', '@0/3,0/2=5af8d6b
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=284552eb
');
INSERT INTO public.posts VALUES (1, 'round:784469509061093', 1798609526, '2026-12-25 12:00:08.485437+00', '@0/4,0/4=93f7604
@0/4,1/4=7e384692
@0/4,2/4=e7311728
@0/4,3/4=903627be
@1/4,0/4=e52b21d
@1/4,1/4=7955828b
@1/4,2/4=e05cd331
@1/4,3/4=975be3a7
@2/4,0/4=7e4fe36
@2/4,1/4=70e3cea0
@2/4,2/4=eaa4150f
@2/4,3/4=9da32599
@3/4,0/4=4aa7423
@3/4,1/4=73ad44b5
@3/4,2/4=edc9d116
@3/4,3/4=9acee180
');
INSERT INTO public.posts VALUES (1, 'round:691465909986773', 1798609530, '2026-12-25 12:00:10.773321+00', '@0/4,0/4=1cecb6f6
@0/4,1/4=6beb8660
@0/4,2/4=f2e2d7da
@0/4,3/4=85e5e74c
@1/4,0/4=1b8172ef
@1/4,1/4=6c864279
@1/4,2/4=f58f13c3
@1/4,3/4=82882355
@2/4,0/4=12373ec4
@2/4,1/4=65300e52
@2/4,2/4=b90255ff
@2/4,3/4=ce056569
@3/4,0/4=570c34d3
@3/4,1/4=200b0445
@3/4,2/4=be6f91e6
@3/4,3/4=c968a170
');
INSERT INTO public.posts VALUES (2, 'round:854225840288980', 1798609515, '2026-12-25 12:00:15.106099+00', '@0/4,0/1=5af8d6b
@1/4,1/2=191fd791
@2/4,0/2=8fabab2f
@2/4,1/2=387c0b0
@3/4,0/1=f5971baa
');
INSERT INTO public.posts VALUES (2, 'round:2734172896828223', 1798609520, '2026-12-25 12:00:18.204299+00', '@0/3,0/2=5af8d6b
@1/3,0/2=8fabab2f
@1/3,1/2=387c0b0
@2/3,0/1=1f04bc62
');
INSERT INTO public.posts VALUES (2, 'round:2250094113061775', 1798609526, '2026-12-25 12:00:21.27731+00', '@0/4,0/4=80bba807
@0/4,1/4=f7bc9891
@0/4,2/4=6eb5c92b
@0/4,3/4=19b2f9bd
@1/4,0/4=87d66c1e
@1/4,1/4=f0d15c88
@1/4,2/4=69d80d32
@1/4,3/4=1edf3da4
@2/4,0/4=8e602035
@2/4,1/4=f96710a3
@2/4,2/4=7324c06b
@2/4,3/4=423f0fd
@3/4,0/4=9d2aa147
@3/4,1/4=ea2d91d1
@3/4,2/4=74490472
@3/4,3/4=34e34e4
');
INSERT INTO public.posts VALUES (2, 'round:1077033980617614', 1798609530, '2026-12-25 12:00:23.450299+00', '@0/4,0/4=5f647e77
@0/4,1/4=28634ee1
@0/4,2/4=b16a1f5b
@0/4,3/4=c66d2fcd
@1/4,0/4=5809ba6e
@1/4,1/4=2f0e8af8
@1/4,2/4=b607db42
@1/4,3/4=c100ebd4
@2/4,0/4=51bff645
@2/4,1/4=26b8c6d3
@2/4,2/4=23fe6e81
@2/4,3/4=54f95e17
@3/4,0/4=cdf00fad
@3/4,1/4=baf73f3b
@3/4,2/4=2493aa98
@3/4,3/4=53949a0e
');
INSERT INTO public.posts VALUES (2, 'round:2927674820602923', 1798609537, '2026-12-25 12:00:28.864771+00', '@0/3,0/1=7c84cc7
@1/3,1/2=223ffb86
@2/3,0/2=8fabab2f
@2/3,1/2=387c0b0
');
INSERT INTO public.posts VALUES (2, 'round:4096985282320009', 1798609509, '2026-12-24 12:00:13.862139+00', '@0/6,0/6=d2bb5dc5
@0/6,1/6=a5bc6d53
@0/6,2/6=3cb53ce9
@0/6,3/6=4bb20c7f
@0/6,4/6=d5d699dc
@0/6,5/6=a2d1a94a
@1/6,0/6=3bd8f8f0
@1/6,1/6=4cdfc866
@1/6,2/6=dc60d5f7
@1/6,3/6=ab67e561
@1/6,4/6=61c6302
@1/6,5/6=711b5394
@2/6,0/6=e812022e
@2/6,1/6=9f1532b8
@2/6,2/6=171a71b
@2/6,3/6=7676978d
@2/6,4/6=ef7fc637
@2/6,5/6=9878f6a1
@3/6,0/6=8c7eb30
@3/6,1/6=7fc0dba6
@3/6,2/6=2d3130c1
@3/6,3/6=5a360057
@3/6,4/6=c33f51ed
@3/6,5/6=b438617b
@4/6,0/6=2a5cf4d8
@4/6,1/6=5d5bc44e
@4/6,2/6=c45295f4
@4/6,3/6=b355a562
@4/6,4/6=23eab8f3
@4/6,5/6=54ed8865
@5/6,0/6=342a0180
@5/6,1/6=432d3116
@5/6,2/6=da2460ac
@5/6,3/6=ad23503a
@5/6,4/6=3347c599
@5/6,5/6=4440f50f
');
INSERT INTO public.posts VALUES (1, 'round:3881549705591714', 1798609540, '2026-12-25 12:00:47.539994+00', '@1/2,0/3=d5b73d12
@1/2,1/3=13ee1cfa
@1/2,2/3=387c0b0
');
INSERT INTO public.posts VALUES (1, 'round:1673736933938762', 1798609544, '2026-12-25 12:00:49.658228+00', '@1/2,0/3=7e629cc1
@1/2,1/3=b83bbd29
@1/2,2/3=387c0b0
');
INSERT INTO public.posts VALUES (1, 'round:4267380437397321', 1798609548, '2026-12-25 12:00:51.769442+00', '@1/2,0/3=b2ecb79f
@1/2,1/3=74b59677
@1/2,2/3=387c0b0
');
INSERT INTO public.posts VALUES (1, 'round:2947239638247794', 1798609554, '2026-12-25 12:00:55.870124+00', '@0/8,0/5=8a332dd
@0/8,1/5=7fa4024b
@0/8,2/5=e6ad53f1
@0/8,3/5=91aa6367
@0/8,4/5=fcef6c4
@1/8,0/5=78c9c652
@1/8,1/5=e1c097e8
@1/8,2/5=96c7a77e
@1/8,3/5=678baef
@1/8,4/5=717f8a79
@2/8,0/5=15aae33b
@2/8,1/5=62add3ad
@2/8,2/5=fba48217
@2/8,3/5=8ca3b281
@2/8,4/5=12c72722
@3/8,0/5=65c017b4
@3/8,1/5=fcc9460e
@3/8,2/5=8bce7698
@3/8,3/5=1b716b09
@3/8,4/5=6c765b9f
@4/8,0/5=3e87b0f8
@4/8,1/5=4980806e
@4/8,2/5=d089d1d4
@4/8,3/5=a78ee142
@4/8,4/5=39ea74e1
@5/8,0/2=22b2110f
@5/8,1/2=925f57b0
@6/8,0/2=589971e7
@7/8,0/3=e593962a
@7/8,1/3=23cab7c2
@7/8,2/3=387c0b0
');
INSERT INTO public.posts VALUES (-1004000000001, 'round:390777766271957', 1798609503, '2026-12-25 12:01:04.280578+00', '@0/2,0/1=fda9220c
@1/2,0/1=8fabab2f
');
INSERT INTO public.posts VALUES (-1004000000001, 'card', 1798609505, '2026-12-25 12:01:05.319023+00', '@1/3,0/2=c3eeea6b
@1/3,1/2=c22c805c
@2/3,0/2=49d0b62f
@2/3,1/2=be116530
');
INSERT INTO public.posts VALUES (-1004000000001, 'round:438469272024000', 1798609509, '2026-12-25 12:01:08.548436+00', '@0/1,0/1=c459fe8a
');
INSERT INTO public.posts VALUES (12, 'round:3964104787795922', 1798609503, '2026-12-25 12:01:10.645781+00', '@1/2,0/3=b2d92418
@1/2,1/3=748005f0
@1/2,2/3=387c0b0
');
INSERT INTO public.returns VALUES (1, '2026-12-23', 1, 1);
INSERT INTO public.returns VALUES (1, '2026-12-23', 2, 1);
INSERT INTO public.returns VALUES (1, '2026-12-23', 3, 1);
INSERT INTO public.rounds VALUES (1647384001434307, 22, 'unranked-wordle', 'wordle', 'es', '{"answer":"cuero","guesses":["cuero"],"strict":false}', '2026-12-20', NULL, '2026-12-20 12:00:08.79691+00', '2026-12-20 12:00:09.887335+00', 5, 'cuero', true, 1, '2026-12-20 12:00:09.887335+00', NULL, '2026-12-21 00:00:00+00', 1, 5);
INSERT INTO public.rounds VALUES (175747929763979, 21, 'duel:a0e12a31c45cb752a7ab58d5', 'wordle', 'en', '{"answer":"plant","guesses":["plant"],"strict":false}', NULL, 'a0e12a31c45cb752a7ab58d5', '2026-12-22 12:00:05.157041+00', '2026-12-22 12:00:06.24375+00', 5, 'plant', true, 1, '2026-12-22 12:00:06.24375+00', NULL, '2026-12-29 12:00:04.098699+00', 1, 5);
INSERT INTO public.rounds VALUES (178959405543956, 22, 'duel:a0e12a31c45cb752a7ab58d5', 'wordle', 'en', '{"answer":"plant","guesses":["crane"],"strict":false}', NULL, 'a0e12a31c45cb752a7ab58d5', '2026-12-22 12:00:07.3428+00', NULL, 5, 'plant', NULL, NULL, '2026-12-22 12:00:08.409413+00', NULL, '2026-12-29 12:00:04.098699+00', NULL, NULL);
INSERT INTO public.rounds VALUES (714174279406847, 1, 'daily', 'wordle', 'en', '{"answer":"blank","guesses":["blank"],"strict":false}', '2026-12-23', NULL, '2026-12-23 12:00:01.000637+00', '2026-12-23 12:00:02.082981+00', 5, 'blank', true, 1, '2026-12-23 12:00:02.082981+00', NULL, '2026-12-24 01:00:00+00', 1, 5);
INSERT INTO public.rounds VALUES (3772029545716953, 2, 'daily', 'wordle', 'ru', '{"answer":"обыск","guesses":["обыск"],"strict":false}', '2026-12-23', NULL, '2026-12-23 12:00:03.20169+00', '2026-12-23 12:00:04.929886+00', 5, 'обыск', true, 1, '2026-12-23 12:00:04.929886+00', NULL, '2026-12-24 01:00:00+00', 1, 5);
INSERT INTO public.rounds VALUES (3558053914160386, 3, 'daily', 'wordle', 'en', '{"answer":"blank","guesses":[],"strict":false}', '2026-12-23', NULL, '2026-12-23 12:00:06.003756+00', '2026-12-23 12:00:08.074641+00', 5, 'blank', false, 0, '2026-12-23 12:00:08.074641+00', NULL, '2026-12-24 01:00:00+00', 2, 0);
INSERT INTO public.rounds VALUES (854225840288980, 2, 'wordle', 'wordle', 'ru', '{"answer":"изюм","guesses":["изюм"],"strict":false}', NULL, NULL, '2026-12-25 12:00:14.055633+00', '2026-12-25 12:00:15.090006+00', 4, 'изюм', true, 1, '2026-12-25 12:00:15.090006+00', NULL, NULL, 1, 5);
INSERT INTO public.rounds VALUES (4096985282320009, 2, 'daily', 'fillword', 'ru', '{"letters":"рпросуоакотмводлопбокороолердзиьакте","found":[[19,18,24,30],[11,5,4,3,2],[28,27,26,25,31],[22,23,29,35,34,33,32],[17,16,10,9,15,21,20],[1,0,6,12,13,14,8,7]],"extras":[],"hinted":[],"selection":[],"riddle":"Его нельзя закончить, только прекратить","order":"wwwwww","theme":"Ремонт","paths":[[1,0,6,12,13,14,8,7],[11,5,4,3,2],[17,16,10,9,15,21,20],[19,18,24,30],[22,23,29,35,34,33,32],[28,27,26,25,31]]}', '2026-12-24', NULL, '2026-12-24 12:00:08.656273+00', '2026-12-24 12:00:14.874908+00', 6, 'Ремонт', true, 0, '2026-12-24 12:00:14.874908+00', NULL, '2026-12-25 01:00:00+00', 6, 5);
INSERT INTO public.rounds VALUES (2009930045058266, 3, 'daily', 'fillword', 'en', '{"letters":"uogurebdglsmleepholdrihtenitcrifelpi","found":[],"extras":[],"hinted":[],"selection":[],"riddle":"It''s a home run!","order":"","theme":"Baseball","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[15,21,27,28,22],[16,17,11,5,4],[23,29,35,34,33,32],[26,25,31,30,24,18,19]]}', '2026-12-24', NULL, '2026-12-24 12:00:16.037999+00', '2026-12-24 12:00:18.090472+00', 6, 'Baseball', false, 0, '2026-12-24 12:00:18.090472+00', NULL, '2026-12-25 01:00:00+00', 2, 0);
INSERT INTO public.rounds VALUES (1375850911008982, 1, 'daily', 'fillword', 'en', '{"letters":"uogurebdglsmleepholdrihtenitcrifelpi","found":[[15,21,27,28,22],[16,17,11,5,4],[7,1,0,6,12,13],[23,29,35,34,33,32],[26,25,31,30,24,18,19],[10,9,3,2,8,14,20]],"extras":[],"hinted":[],"selection":[],"riddle":"It''s a home run!","order":"wwwwww","theme":"Baseball","paths":[[7,1,0,6,12,13],[10,9,3,2,8,14,20],[15,21,27,28,22],[16,17,11,5,4],[23,29,35,34,33,32],[26,25,31,30,24,18,19]]}', '2026-12-24', NULL, '2026-12-24 12:00:01.000562+00', '2026-12-24 12:00:07.386683+00', 6, 'Baseball', true, 0, '2026-12-24 12:00:07.386683+00', NULL, '2026-12-25 01:00:00+00', 6, 5);
INSERT INTO public.rounds VALUES (1348200209254902, 1, 'wordle', 'wordle', 'en', '{"answer":"fail","guesses":["fail"],"strict":false}', NULL, NULL, '2026-12-25 12:00:01.000595+00', '2026-12-25 12:00:02.107546+00', 4, 'fail', true, 1, '2026-12-25 12:00:02.107546+00', NULL, NULL, 1, 5);
INSERT INTO public.rounds VALUES (564660064520506, 1, 'wordle', 'wordle', 'en', '{"answer":"knot","guesses":[],"strict":false}', NULL, NULL, '2026-12-25 12:00:03.207058+00', '2026-12-25 12:00:05.328135+00', 4, 'knot', false, 0, '2026-12-25 12:00:05.328135+00', NULL, NULL, 2, 0);
INSERT INTO public.rounds VALUES (2734172896828223, 2, 'wordle', 'wordle', 'ru', '{"answer":"банк","guesses":[],"strict":false}', NULL, NULL, '2026-12-25 12:00:16.118476+00', '2026-12-25 12:00:18.187541+00', 4, 'банк', false, 0, '2026-12-25 12:00:18.187541+00', NULL, NULL, 2, 0);
INSERT INTO public.rounds VALUES (784469509061093, 1, 'fillword', 'fillword', 'en', '{"letters":"emkmrarocyltirle","found":[[10,9,13,12,8],[3,7,11,15,14],[4,0,1,5,6,2]],"extras":[],"hinted":[],"selection":[],"riddle":null,"order":"www","theme":null,"paths":[[3,7,11,15,14],[4,0,1,5,6,2],[10,9,13,12,8]]}', NULL, NULL, '2026-12-25 12:00:06.385914+00', '2026-12-25 12:00:09.49046+00', 4, NULL, true, 0, '2026-12-25 12:00:09.49046+00', NULL, NULL, 3, 5);
INSERT INTO public.rounds VALUES (691465909986773, 1, 'fillword', 'fillword', 'en', '{"letters":"emorsilaemetdspi","found":[],"extras":[],"hinted":[],"selection":[],"riddle":null,"order":"","theme":null,"paths":[[1,2,3,7,6],[12,8,9,5,4,0],[13,14,15,11,10]]}', NULL, NULL, '2026-12-25 12:00:10.753657+00', '2026-12-25 12:00:12.821289+00', 4, NULL, false, 0, '2026-12-25 12:00:12.821289+00', NULL, NULL, 2, 0);
INSERT INTO public.rounds VALUES (4267380437397321, 1, 'wordle', 'wordle', 'en', '{"answer":"toffee","guesses":["abacus"],"strict":false}', NULL, NULL, '2026-12-25 12:00:50.671315+00', NULL, 6, 'toffee', NULL, NULL, '2026-12-25 12:00:51.752578+00', NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES (2250094113061775, 2, 'fillword', 'fillword', 'ru', '{"letters":"ьчиаяанпввьрдоле","found":[[8,12,13,9,5],[6,2,1,0,4],[3,7,11,15,14,10]],"extras":[],"hinted":[],"selection":[],"riddle":null,"order":"www","theme":null,"paths":[[3,7,11,15,14,10],[6,2,1,0,4],[8,12,13,9,5]]}', NULL, NULL, '2026-12-25 12:00:19.213846+00', '2026-12-25 12:00:22.286906+00', 4, NULL, true, 0, '2026-12-25 12:00:22.286906+00', NULL, NULL, 3, 5);
INSERT INTO public.rounds VALUES (1077033980617614, 2, 'fillword', 'fillword', 'ru', '{"letters":"валеговтвтароздь","found":[],"extras":[],"hinted":[],"selection":[],"riddle":null,"order":"","theme":null,"paths":[[0,1,2,3,7],[4,8,12,13,14,15],[9,5,6,10,11]]}', NULL, NULL, '2026-12-25 12:00:23.430009+00', '2026-12-25 12:00:25.488029+00', 4, NULL, false, 0, '2026-12-25 12:00:25.488029+00', NULL, NULL, 2, 0);
INSERT INTO public.rounds VALUES (2927674820602923, 2, 'challenge', 'wordle', 'en', '{"answer":"plant","guesses":["plant"],"strict":false}', NULL, 'ea552147797cb7ba24d546e5', '2026-12-25 12:00:27.757752+00', '2026-12-25 12:00:28.800157+00', 5, 'plant', true, 1, '2026-12-25 12:00:28.800157+00', NULL, NULL, 1, 5);
INSERT INTO public.rounds VALUES (3881549705591714, 1, 'challenge', 'wordle', 'en', '{"answer":"plant","guesses":["aback"],"strict":false}', NULL, 'ea552147797cb7ba24d546e5', '2026-12-25 12:00:46.492715+00', NULL, 5, 'plant', NULL, NULL, '2026-12-25 12:00:47.527122+00', NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES (1673736933938762, 1, 'daily', 'wordle', 'en', '{"answer":"knock","guesses":["aback"],"strict":false}', '2026-12-25', NULL, '2026-12-25 12:00:48.556347+00', NULL, 5, 'knock', NULL, NULL, '2026-12-25 12:00:49.638983+00', NULL, '2026-12-26 01:00:00+00', NULL, NULL);
INSERT INTO public.rounds VALUES (2947239638247794, 1, 'fillword', 'fillword', 'en', '{"letters":"bmnsbtuowrnnebieretslisoy","found":[[11,6,1,0]],"extras":[],"hinted":[11],"selection":[3,2],"riddle":null,"order":"hw","theme":null,"paths":[[3,2,7,8],[4,9,14,13,12],[11,6,1,0],[22,21,20,15,10,5],[23,24,19,18,17,16]]}', NULL, NULL, '2026-12-25 12:00:54.823273+00', NULL, 5, NULL, NULL, NULL, '2026-12-25 12:01:02.08968+00', NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES (3964104787795922, 12, 'archive', 'wordle', 'en', '{"answer":"right","guesses":["aback"],"strict":false}', '2026-12-19', NULL, '2026-12-25 12:01:09.563074+00', NULL, 5, 'right', NULL, NULL, '2026-12-25 12:01:10.631373+00', NULL, NULL, NULL, NULL);
INSERT INTO public.score_counts VALUES ('2026-12-01', false, 25, 6, 1);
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
INSERT INTO public.scores VALUES (22, '2026-12-01', 25, '2026-12-20 12:00:09.887335+00', 0, NULL);
INSERT INTO public.scores VALUES (1, '2026-12-01', 170, '2026-12-25 12:00:09.49046+00', 150, '2026-12-24 12:00:07.386683+00');
INSERT INTO public.suggestions VALUES (1, 'en', 'zzzzzz');
INSERT INTO public.wanted_words VALUES ('en', 'zzzzzz', 1, 'awaited');
INSERT INTO public.word_rules VALUES ('en', 'qwert', true, false);
SELECT pg_catalog.setval('public.card_changes_id_seq', 1, false);
SELECT pg_catalog.setval('public.circle_members_id_seq', 5, true);
SELECT pg_catalog.setval('public.finales_id_seq', 1, true);
SELECT pg_catalog.setval('public.new_buttons_id_seq', 107, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 119, true);
SELECT pg_catalog.setval('public.waiting_updates_id_seq', 6, true);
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
ALTER TABLE ONLY public.chats
    ADD CONSTRAINT pk_chats PRIMARY KEY (id);
ALTER TABLE ONLY public.circle_members
    ADD CONSTRAINT pk_circle_members PRIMARY KEY (id);
ALTER TABLE ONLY public.circles
    ADD CONSTRAINT pk_circles PRIMARY KEY (id);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT pk_counters PRIMARY KEY (period, start, name, shard);
ALTER TABLE ONLY public.crowns
    ADD CONSTRAINT pk_crowns PRIMARY KEY (circle_id, player_id, week);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT pk_daily_attempts PRIMARY KEY (day, player_id, kind);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT pk_daily_puzzles PRIMARY KEY (language, day, kind);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT pk_daily_results PRIMARY KEY (day, language, kind, won, effort, shard);
ALTER TABLE ONLY public.duel_marks
    ADD CONSTRAINT pk_duel_marks PRIMARY KEY (duel, mark);
ALTER TABLE ONLY public.duel_players
    ADD CONSTRAINT pk_duel_players PRIMARY KEY (duel, player_id);
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT pk_duels PRIMARY KEY (token);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT pk_feedback PRIMARY KEY (id);
ALTER TABLE ONLY public.finales
    ADD CONSTRAINT pk_finales PRIMARY KEY (id);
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
ALTER TABLE ONLY public.name_keys
    ADD CONSTRAINT pk_name_keys PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.new_buttons
    ADD CONSTRAINT pk_new_buttons PRIMARY KEY (id);
ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT pk_opt_outs PRIMARY KEY (player_id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.paired_bot
    ADD CONSTRAINT pk_paired_bot PRIMARY KEY (id);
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
ALTER TABLE ONLY public.skipped_days
    ADD CONSTRAINT pk_skipped_days PRIMARY KEY (player_id, day);
ALTER TABLE ONLY public.suggestions
    ADD CONSTRAINT pk_suggestions PRIMARY KEY (player_id, language, word);
ALTER TABLE ONLY public.unreachable
    ADD CONSTRAINT pk_unreachable PRIMARY KEY (chat_id);
ALTER TABLE ONLY public.waiting_updates
    ADD CONSTRAINT pk_waiting_updates PRIMARY KEY (id);
ALTER TABLE ONLY public.wanted_words
    ADD CONSTRAINT pk_wanted_words PRIMARY KEY (language, word);
ALTER TABLE ONLY public.word_rules
    ADD CONSTRAINT pk_word_rules PRIMARY KEY (language, word);
ALTER TABLE ONLY public.circle_members
    ADD CONSTRAINT uq_circle_members_circle_id_player_id UNIQUE (circle_id, player_id);
ALTER TABLE ONLY public.circles
    ADD CONSTRAINT uq_circles_group_id UNIQUE (group_id);
ALTER TABLE ONLY public.circles
    ADD CONSTRAINT uq_circles_token UNIQUE (token);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT uq_daily_puzzles_language_kind_number UNIQUE (language, kind, number);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT uq_groups_chat_id UNIQUE (chat_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT uq_rounds_player_id_day_slot_kind_language UNIQUE (player_id, day, slot, kind, language);
ALTER TABLE ONLY public.waiting_updates
    ADD CONSTRAINT uq_waiting_updates_update_id UNIQUE (update_id);
CREATE INDEX ix_announcements_author_id ON public.announcements USING btree (author_id);
CREATE INDEX ix_announcements_stage ON public.announcements USING btree (stage);
CREATE INDEX ix_applied_updates_applied_at ON public.applied_updates USING btree (applied_at);
CREATE INDEX ix_awards_player_id_month ON public.awards USING btree (player_id, month);
CREATE INDEX ix_bans_since ON public.bans USING btree (since);
CREATE INDEX ix_card_changes_circle_id ON public.card_changes USING btree (circle_id);
CREATE INDEX ix_card_changes_round_id ON public.card_changes USING btree (round_id);
CREATE INDEX ix_circle_members_player_id ON public.circle_members USING btree (player_id);
CREATE INDEX ix_circles_open_week ON public.circles USING btree (open_week);
CREATE INDEX ix_crowns_player_id ON public.crowns USING btree (player_id);
CREATE INDEX ix_daily_attempts_player_id ON public.daily_attempts USING btree (player_id);
CREATE INDEX ix_duel_players_due ON public.duel_players USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_duel_players_player_id ON public.duel_players USING btree (player_id);
CREATE INDEX ix_duels_due ON public.duels USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_duels_group_id ON public.duels USING btree (group_id);
CREATE INDEX ix_duels_setter_id_created_at ON public.duels USING btree (setter_id, created_at);
CREATE INDEX ix_duels_starter_id_created_at ON public.duels USING btree (starter_id, created_at);
CREATE INDEX ix_feedback_closed_created_at_id ON public.feedback USING btree (closed, created_at, id);
CREATE INDEX ix_feedback_player_id ON public.feedback USING btree (player_id);
CREATE INDEX ix_finales_circle_id ON public.finales USING btree (circle_id);
CREATE INDEX ix_finales_player_id ON public.finales USING btree (player_id);
CREATE INDEX ix_group_awards_group_id_month ON public.group_awards USING btree (group_id, month);
CREATE INDEX ix_group_members_player_id ON public.group_members USING btree (player_id);
CREATE INDEX ix_group_rounds_group_id_started_at ON public.group_rounds USING btree (group_id, started_at);
CREATE INDEX ix_groups_post_at ON public.groups USING btree (post_at);
CREATE INDEX ix_name_keys_key_player_id ON public.name_keys USING btree (key, player_id);
CREATE INDEX ix_new_buttons_chat_id_message_id ON public.new_buttons USING btree (chat_id, message_id);
CREATE INDEX ix_new_buttons_shown_at ON public.new_buttons USING btree (shown_at);
CREATE INDEX ix_outbox_chat_id_id ON public.outbox USING btree (chat_id, id);
CREATE INDEX ix_players_remind_at ON public.players USING btree (remind_at) WHERE (remind_at IS NOT NULL);
CREATE INDEX ix_posts_posted_at ON public.posts USING btree (posted_at);
CREATE INDEX ix_rounds_open_dailies ON public.rounds USING btree (day) WHERE ((ended_at IS NULL) AND (day IS NOT NULL));
CREATE INDEX ix_rounds_open_duels ON public.rounds USING btree (closes_at) WHERE ((ended_at IS NULL) AND (duel IS NOT NULL));
CREATE INDEX ix_scores_daily_table ON public.scores USING btree (month, daily_points DESC, daily_reached_at, player_id) WHERE (daily_reached_at IS NOT NULL);
CREATE INDEX ix_scores_table ON public.scores USING btree (month, points DESC, reached_at, player_id);
CREATE INDEX ix_suggestions_language_word ON public.suggestions USING btree (language, word);
CREATE INDEX ix_unreachable_since ON public.unreachable USING btree (since);
CREATE INDEX ix_wanted_words_list ON public.wanted_words USING btree (verdict, players DESC, language, word);
CREATE UNIQUE INDEX uq_group_rounds_open ON public.group_rounds USING btree (group_id, topic) WHERE (ended_at IS NULL);
CREATE UNIQUE INDEX uq_rounds_counted ON public.rounds USING btree (player_id, day, kind) WHERE ((day IS NOT NULL) AND (slot <> 'archive'::text));
CREATE UNIQUE INDEX uq_rounds_duel ON public.rounds USING btree (duel, player_id) WHERE (duel IS NOT NULL);
CREATE UNIQUE INDEX uq_rounds_open ON public.rounds USING btree (player_id, slot) WHERE (ended_at IS NULL);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT fk_announcements_author_id FOREIGN KEY (author_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT fk_awards_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT fk_awards_round_id FOREIGN KEY (round_id) REFERENCES public.rounds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.card_changes
    ADD CONSTRAINT fk_card_changes_circle_id FOREIGN KEY (circle_id) REFERENCES public.circles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.card_changes
    ADD CONSTRAINT fk_card_changes_round_id FOREIGN KEY (round_id) REFERENCES public.rounds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.circle_members
    ADD CONSTRAINT fk_circle_members_circle_id FOREIGN KEY (circle_id) REFERENCES public.circles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.circles
    ADD CONSTRAINT fk_circles_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.crowns
    ADD CONSTRAINT fk_crowns_circle_id FOREIGN KEY (circle_id) REFERENCES public.circles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.crowns
    ADD CONSTRAINT fk_crowns_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.duel_marks
    ADD CONSTRAINT fk_duel_marks_duel FOREIGN KEY (duel) REFERENCES public.duels(token) ON DELETE CASCADE;
ALTER TABLE ONLY public.duel_players
    ADD CONSTRAINT fk_duel_players_duel FOREIGN KEY (duel) REFERENCES public.duels(token) ON DELETE CASCADE;
ALTER TABLE ONLY public.duel_players
    ADD CONSTRAINT fk_duel_players_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT fk_duels_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT fk_duels_setter_id FOREIGN KEY (setter_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT fk_feedback_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.finales
    ADD CONSTRAINT fk_finales_circle_id FOREIGN KEY (circle_id) REFERENCES public.circles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.finales
    ADD CONSTRAINT fk_finales_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.name_keys
    ADD CONSTRAINT fk_name_keys_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT fk_opt_outs_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_duel FOREIGN KEY (duel) REFERENCES public.duels(token) ON DELETE SET NULL;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT fk_scores_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.skipped_days
    ADD CONSTRAINT fk_skipped_days_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.suggestions
    ADD CONSTRAINT fk_suggestions_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
